import { type Board, boardOf } from '../board/board.ts';
import type { GridMap, MapChanges } from '../board/grid-map.ts';
import { sameSquare, type Square } from '../board/square.ts';
import { type Figure, pieceOf } from '../match/figures.ts';
import type { Piece } from '../match/objectives.ts';
import type { SideId, State, Table, View } from '../match/table.ts';
import type { Profile, Weapon } from './content.ts';

export interface Arm {
  readonly weapon: Weapon;
  /** Null if it never runs out. */
  readonly uses: number | null;
  readonly destroyed: boolean;
}

/** One announced action. */
export interface Order {
  /** A weapon's id, or a deed. */
  readonly action: string;
  readonly phase: number;
  readonly fate: 'due' | 'done' | 'forgone' | 'lost';
}

/** What special effects have left behind. */
export interface Marks {
  /** These three name turns. */
  readonly fleesIn: readonly number[];
  readonly dazzledIn: readonly number[];
  readonly enragedUntil: number;
  readonly prone: boolean;
  readonly stunned: boolean;
  readonly driveHit: boolean;
  readonly limbsLost: number;
  readonly cracks: number;
}

export const UNMARKED: Marks = {
  fleesIn: [],
  dazzledIn: [],
  enragedUntil: 0,
  prone: false,
  stunned: false,
  driveHit: false,
  limbsLost: 0,
  cracks: 0,
};

/** Only a `Play` assigns to these fields, and only on its own copies. */
export interface Fighter extends Figure {
  readonly profile: Profile;
  /** The turn at whose start it enters the field. */
  readonly arrives: number;
  /** It stays `standing` at 0 IP until its phase's attacks have all been made. */
  status: 'awaited' | 'standing' | 'out';
  ip: number;
  pu: number;
  arms: readonly Arm[];
  /** The weapon that it used last. */
  inHand: string;
  marks: Marks;
  /** Secret until every side has announced. */
  orders: readonly Order[];
  lastOrders: readonly Order[];
  /** Whether it has forgone an action of the first cycle, and not yet revised the second. */
  mayRevise: boolean;
  /** Whether it may announce now. */
  announcing: boolean;
  /** Straight steps still to walk. Always secret. */
  route: readonly Square[];
  /** A route is drawn at most once between two of its side's steps, so that a step cannot go on for ever. */
  redrawn: boolean;
  /** Movement points used in this turn. */
  moved: number;
}

export type Effect =
  | 'flees'
  | 'knocked-down'
  | 'stunned'
  | 'dazzled'
  | 'drive-hit'
  | 'drained'
  | 'recoils'
  | 'limb-lost'
  | 'enraged'
  | 'cracked'
  | 'weapon-destroyed'
  | 'doubled';

/** A special effect that takes hold when the phase's attacks have all been made. */
export interface Aftermath {
  readonly figure: string;
  readonly effect: Effect;
  readonly from: Square;
}

export type Step = 'announce' | 'act' | 'move' | 'revise';

export interface Field extends Table {
  readonly map: GridMap;
  readonly options: { readonly specialEffects: boolean };
  changes: MapChanges;
  figures: readonly Fighter[];
  /** From 1 to 10. While sides announce or revise, the phase that comes next. */
  phase: number;
  step: Step;
  /** The sides that have yet to finish this step. The first is to act. */
  waiting: readonly SideId[];
  aftermath: readonly Aftermath[];
}

export interface CyborgState extends State, Field {}
export interface CyborgView extends View, Field {}

export function boardFor(field: Field): Board {
  return boardOf(field.map, field.changes);
}

export function isStanding({ status }: Fighter): boolean {
  return status === 'standing';
}

export function standingEnemies(field: Field, side: SideId): Fighter[] {
  return field.figures.filter((figure) => figure.side !== side && isStanding(figure));
}

export function standingAllies(field: Field, side: SideId): Fighter[] {
  return field.figures.filter((figure) => figure.side === side && isStanding(figure));
}

export function occupantOf(field: Field, square: Square): Fighter | undefined {
  return field.figures.find((figure) => isStanding(figure) && sameSquare(figure.at, square));
}

export function armOf(fighter: Fighter, weapon: string): Arm | undefined {
  return fighter.arms.find((arm) => arm.weapon.id === weapon);
}

export function isFleeing(field: Field, { marks }: Fighter): boolean {
  return marks.fleesIn.includes(field.round);
}

export function isEnraged(field: Field, { marks }: Fighter): boolean {
  return marks.enragedUntil >= field.round;
}

export function piecesOf(field: Field): Piece[] {
  return field.figures.map((figure) => pieceOf(figure, isStanding(figure)));
}
