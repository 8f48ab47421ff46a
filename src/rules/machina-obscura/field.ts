import { type Board, boardOf } from '../board/board.ts';
import type { GridMap, MapChanges } from '../board/grid-map.ts';
import { sameSquare, type Square } from '../board/square.ts';
import { pieceOf } from '../match/figures.ts';
import type { Piece } from '../match/objectives.ts';
import type { SideId, State, View } from '../match/table.ts';
import type { Profile, Weapon } from './content.ts';
import { type CardField, type Fighter, isStanding } from './core/card-play.ts';

export interface Arm {
  readonly weapon: Weapon;
  /** Null for a close-combat weapon. */
  readonly loaded: number | null;
}

/** Only a `Play` assigns to these fields, and only on its own copies. */
export interface Character extends Fighter {
  readonly profile: Profile;
  at: Square;
  /** The first is in hand. */
  arms: readonly Arm[];
  /** The Special Cards that it still has. */
  specials: readonly string[];
}

/** One character's part of a turn. */
export interface Activation {
  readonly figure: string;
  readonly ap: number;
  /** Movement points left. */
  readonly movement: number;
  readonly hasSpentAp: boolean;
  /** Cards that wait for its next attack. */
  readonly boosts: readonly string[];
  readonly featsUsed: readonly string[];
}

export interface Lever {
  readonly at: Square;
  /** Indices into the map's gates. */
  readonly gates: readonly number[];
}

export interface Valve {
  readonly at: Square;
  /** One straight step. */
  readonly direction: Square;
  readonly length: number;
  /** The last turn in which it was opened. */
  readonly openedIn: number;
}

export interface Cloud {
  readonly squares: readonly Square[];
  /** It lifts when this character's place in the order next comes up. */
  readonly maker: string;
}

export interface Options {
  readonly marksmanshipAsPrinted: boolean;
  readonly luck: boolean;
}

export type FootTask =
  | { readonly do: 'walk'; readonly figure: string; readonly path: readonly Square[] }
  /** An attack that has been paid for, and whose numbers are not yet fixed: a Dive may still change them. */
  | {
      readonly do: 'aim';
      readonly attacker: string;
      readonly target: string;
      readonly boosts: readonly string[];
      readonly direct: boolean;
    };

/** What a state and a view have in common. They differ only in the cards. */
export interface Field extends CardField<FootTask> {
  readonly map: GridMap;
  readonly options: Options;
  readonly levers: readonly Lever[];
  valves: readonly Valve[];
  changes: MapChanges;
  figures: readonly Character[];
  clouds: readonly Cloud[];
  turn: Activation | null;
}

export interface MachinaState extends State, Field {}
export interface MachinaView extends View, Field {}

export function boardFor(field: Field): Board {
  return boardOf(field.map, field.changes);
}

export { isStanding };

export function inHand(character: Character): Arm {
  return character.arms[0]!;
}

export function figureById(field: Field, id: string | null | undefined): Character | undefined {
  return field.figures.find((figure) => figure.id === id);
}

export function actorOf(field: Field): Character | undefined {
  return figureById(field, field.turn?.figure);
}

export function standingEnemies(field: Field, side: SideId): Character[] {
  return field.figures.filter((figure) => figure.side !== side && isStanding(figure));
}

export function standingAllies(field: Field, side: SideId): Character[] {
  return field.figures.filter((figure) => figure.side === side && isStanding(figure));
}

/** A character who is out takes up no room. */
export function occupantOf(field: Field, square: Square): Character | undefined {
  return field.figures.find((figure) => isStanding(figure) && sameSquare(figure.at, square));
}

export function piecesOf(field: Field): Piece[] {
  return field.figures.map((figure) => pieceOf(figure, isStanding(figure)));
}

/** machina/action-points: what reloading and changing weapon each cost. */
export function halfAp({ profile }: Character): number {
  return Math.ceil(profile.ap / 2);
}

/** As it begins. */
export function activationOf({ id, profile: { ap, movement } }: Character): Activation {
  return { figure: id, ap, movement, hasSpentAp: false, boosts: [], featsUsed: [] };
}
