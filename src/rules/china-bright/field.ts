import { type Board, boardOf } from '../board/board.ts';
import type { GridMap, MapChanges } from '../board/grid-map.ts';
import { sameSquare, type Square } from '../board/square.ts';
import { type Figure, figureById, pieceOf } from '../match/figures.ts';
import type { Piece } from '../match/objectives.ts';
import type { SideId, State, Table, View } from '../match/table.ts';
import { type Body, isDown, type Part } from './body.ts';
import type { Weapon } from './content.ts';
import type { Land } from './land.ts';

interface Arm {
  readonly weapon: Weapon;
  /** Null if it never runs out. */
  readonly uses: number | null;
}

export type Call = { readonly box: number; readonly part: Part } | 'armour';

export interface Attack {
  readonly do: 'attack';
  readonly weapon: string;
  readonly target: string;
  readonly call: Call | null;
  /** Whom it goes for if its target is by then out of sight, of reach or of the fight. */
  readonly alternative: string | null;
}

export type Action = Attack | { readonly do: 'shove' | 'first-aid' | 'douse'; readonly target: string };

export interface Declaration {
  readonly to: Square | null;
  readonly sprint: boolean;
  readonly guard: boolean;
  readonly actions: readonly Action[];
  /** The faces of its own Target Dice, once it has set them. Otherwise they are tens. */
  readonly faces: readonly number[] | null;
}

export const NOTHING: Declaration = { to: null, sprint: false, guard: false, actions: [], faces: null };

export interface PoolDie {
  /** 0 for a Master Die that has not been set. */
  readonly face: number;
  readonly kind: 'plain' | 'target' | 'master' | 'wrangled';
}

/** Only a `Play` assigns to these fields, and only on its own copies. */
export interface Character extends Figure, Body {
  /** A nameless extra is `dropped`; `gone` is for one whose side is out. */
  status: 'in' | 'dropped' | 'dead' | 'gone';
  arms: readonly Arm[];
  /** The weapon that it last declared. */
  inHand: string;
  /** The Height to which it has flexed its Awareness, less the Height unflexed. It stays from round to round. */
  flex: number;
  /** Whether it has already flexed, or taken a trauma, in this step. */
  chosen: boolean;
  /** It rested before the battle, and is slow in the first round. */
  rested: boolean;
  /** It has cared for a patient before the battle. */
  hasCared: boolean;
  /** Null until its turn to declare has come. */
  declaration: Declaration | null;
  /** Whether its declared move has been made, or lost. */
  moved: boolean;
  /** The kinds of dangerous ground that have hurt it in this round. */
  hazardsMet: readonly ('fire' | 'rail')[];
  dice: readonly PoolDie[];
}

/** One land on the ladder. */
export interface Rung {
  readonly figure: string;
  readonly land: Land;
  /** Its place among the figure's actions, or null for a land to spare. */
  readonly action: number | null;
  /** A guard's lands act after all others. */
  readonly slow: boolean;
  readonly fate: 'due' | 'done' | 'lost' | 'spare';
}

/** Damage that has got through, and waits for its box. */
export interface Hit {
  readonly figure: string;
  readonly land: Land;
  readonly source: 'weapon' | 'shock' | 'fall';
  readonly by: string | null;
  /** Named by a Called Shot, whose wound stays in its tier. */
  readonly part: Part | null;
}

export type Step = 'recover' | 'flex' | 'declare' | 'roll' | 'settle' | 'act' | 'walk' | 'hazards' | 'trauma';

interface Options {
  readonly traumaForEachTier: boolean;
  /** Of the ground that a fall ends on. */
  readonly solidity: number;
}

export interface Field extends Table {
  readonly map: GridMap;
  readonly options: Options;
  changes: MapChanges;
  figures: readonly Character[];
  step: Step;
  /** Those who have yet to finish this step: sides while flexing and taking traumas, and otherwise characters. */
  queue: readonly string[];
  /** This round's order of declaring, slowest first. */
  order: readonly string[];
  /** In the order of acting. */
  ladder: readonly Rung[];
  /** The first interrupts any step, until its box is chosen. */
  hits: readonly Hit[];
}

export interface ChinaState extends State, Field {}
export interface ChinaView extends View, Field {}

export function boardFor(field: Field): Board {
  return boardOf(field.map, field.changes);
}

/** Down and Dying characters are still in the fight: they declare, and can be hit. */
export function isIn({ status }: Character): boolean {
  return status === 'in';
}

export function isStanding(character: Character): boolean {
  return isIn(character) && !character.dying && !isDown(character);
}

export function enemiesOf(field: Field, side: SideId): Character[] {
  return field.figures.filter((figure) => figure.side !== side && isIn(figure));
}

export function alliesOf(field: Field, side: SideId): Character[] {
  return field.figures.filter((figure) => figure.side === side && isIn(figure));
}

export function occupantOf(field: Field, square: Square): Character | undefined {
  return field.figures.find((figure) => isIn(figure) && sameSquare(figure.at, square));
}

export function armOf(character: Character, weapon: string): Arm | undefined {
  return character.arms.find((arm) => arm.weapon.id === weapon);
}

export function nextRung({ ladder }: Field): Rung | undefined {
  return ladder.find(({ fate }) => fate === 'due');
}

/** What the battle waits for. */
export function momentOf({ hits, step }: Field): Step | 'wound' {
  return hits.length > 0 ? 'wound' : step;
}

/** The character whose choice it is, unless it is a whole side's. */
export function actorOf(field: Field): Character | undefined {
  if (field.hits.length > 0) return figureById(field, field.hits[0]!.figure);
  if (field.step === 'flex' || field.step === 'trauma') return undefined;
  return figureById(field, field.step === 'act' ? nextRung(field)?.figure : field.queue[0]);
}

export function piecesOf(field: Field): Piece[] {
  return field.figures.map((figure) => pieceOf(figure, isStanding(figure)));
}
