import { type Board, boardOf, withoutSmoke } from '../board/board.ts';
import type { GridMap, MapChanges } from '../board/grid-map.ts';
import { sameSquare, type Square } from '../board/square.ts';
import type { Piece } from '../match/objectives.ts';
import type { SideId, State, Table, View } from '../match/table.ts';
import type { Weapon } from './content.ts';
import { type Figure, type Identity, isDowned, isStanding } from './figure.ts';

export interface Turn {
  readonly figure: string;
  readonly ap: number;
  /** The types of the commands given so far this turn. */
  readonly done: readonly string[];
}

export interface Mine {
  readonly at: Square;
  readonly side: SideId;
  readonly weapon: Weapon;
  readonly knownTo: readonly SideId[];
  /** The figures that have had their one chance to spot it. */
  readonly passedBy: readonly string[];
}

export interface Cloud {
  readonly squares: readonly Square[];
  /** It lifts when this figure's place in the order comes up in round `until`. */
  readonly thrower: string;
  readonly until: number;
}

interface Engagement {
  /** Figure ids, first to act first. */
  readonly order: readonly string[];
  /** The side that alone acts in this round, as its free turn. */
  readonly surprise: SideId | null;
  /** Rounds in a row that have ended with the party out of contact. */
  readonly quietRounds: number;
}

interface Options {
  readonly criticalsAllToChp: boolean;
}

/** What a state and a view have in common. A view's lists hold only what its side knows of. */
export interface Field extends Table {
  readonly map: GridMap;
  readonly options: Options;
  /** The side that Roves between Engagements, if any does. */
  readonly party: SideId | null;
  changes: MapChanges;
  figures: readonly Figure[];
  /** Enemies whose whereabouts the viewer does not know. Empty in a state. */
  readonly unseen: readonly Identity[];
  mines: readonly Mine[];
  clouds: readonly Cloud[];
  /** Null while Roving. */
  engagement: Engagement | null;
  /** Null while Roving, and in a view while an unseen figure acts. */
  turn: Turn | null;
  /** Steps that the party has Roved in this round. */
  paces: number;
}

export interface CrimsonState extends State, Field {}
export interface CrimsonView extends View, Field {}

export function boardFor(field: Field): Board {
  return boardOf(field.map, field.changes);
}

export function solidBoardFor(field: Field): Board {
  return withoutSmoke(boardFor(field));
}

export function figureById(field: Field, id: string): Figure | undefined {
  return field.figures.find((figure) => figure.id === id);
}

export function actorOf(field: Field): Figure | undefined {
  return field.turn ? figureById(field, field.turn.figure) : undefined;
}

export function standingEnemies(field: Field, side: SideId): Figure[] {
  return field.figures.filter((figure) => figure.side !== side && isStanding(figure));
}

export function standingAllies(field: Field, side: SideId): Figure[] {
  return field.figures.filter((figure) => figure.side === side && isStanding(figure));
}

export function takesUpRoom(figure: Figure): boolean {
  return isStanding(figure) || isDowned(figure);
}

/** The living figure on a square, on which nobody else may stop. */
export function occupantOf(field: Field, square: Square, except?: Identity): Figure | undefined {
  for (const figure of field.figures) {
    if (sameSquare(figure.at, square) && figure.id !== except?.id && takesUpRoom(figure)) return figure;
  }
  return undefined;
}

export function piecesOf(field: Field): Piece[] {
  return [
    ...field.figures.map((figure) => ({
      id: figure.id,
      name: figure.name,
      side: figure.side,
      at: figure.at,
      standing: isStanding(figure),
    })),
    ...field.unseen.map(({ id, name, side }) => ({ id, name, side, at: null, standing: true })),
  ];
}
