// What a rule system brings to the sandbox. Everything else in it is shared.
import type { z } from 'zod';
import type { MapChanges } from '../rules/board/grid-map.ts';
import type { Square } from '../rules/board/square.ts';
import type { DiceCup } from '../rules/dice/dice-cup.ts';
import type { Company, Figure } from '../rules/match/figures.ts';
import type { Shapes } from '../rules/match/rule-system.ts';
import type { Fault } from '../rules/match/scenario-faults.ts';
import type { State } from '../rules/match/table.ts';
import type { Ground } from './grounds/ground.ts';
import type { Entry, Values } from './scene.ts';
import type { Mark, Named, Score, Trait } from './traits.ts';

export interface KitShapes extends Shapes {
  state: State & Company<Figure>;
}

type FigureOf<S extends KitShapes> = S['state']['figures'][number];

/** A state in which it is the attacker's moment, and the command that makes the attack. */
export interface LineUp<S extends KitShapes = KitShapes> {
  readonly state: S['state'];
  readonly command: S['command'];
  /** A refusal by the rules that this command alone would not meet. */
  readonly barred?: string | null;
  /** The state to carry it out in, where the turn would otherwise pass on afterwards. */
  readonly held?: S['state'];
}

export type Attack<S extends KitShapes = KitShapes> = Named & {
  /** The id of the weapon or mount, if it takes one. */
  readonly weapon?: string;
  /** It is made only if it is asked for by name. */
  readonly onRequest?: boolean;
  /** What can be set about it, each with its usual value. */
  readonly dials: readonly Trait[];
} & (
    | { readonly aim: 'figure'; lineUp(target: FigureOf<S>, dials: Values): LineUp<S> }
    | { readonly aim: 'square'; lineUp(at: Square, dials: Values): LineUp<S> }
  );

/** What one figure has of another. */
export interface Survey {
  readonly distance: string;
  readonly seen: boolean;
  readonly cover: number;
  /** What the cover comes to, in a few words. */
  readonly note: string;
}

/** So many dice in a row, rolled for one thing. */
export type Purpose = readonly [count: number, what: string];

/** An empty field. */
export interface Blank extends Named {
  /** The part of a scenario file that holds it. */
  readonly field: object;
  /** One of the roster that can stand on it. */
  readonly native: string;
}

/** One list of a system's content, such as its weapons. */
export interface Shelf<Holder> {
  readonly listed: ReadonlyMap<string, object>;
  /** For an entry that comes from a link. */
  readonly schema: z.ZodObject;
  /** An entry's field in the form that the schema reads, where the rules hold it in another. */
  written?(this: void, field: unknown): unknown;
  usedBy(this: void, figure: Holder, entry: Entry): readonly string[];
}

export interface Kit<S extends KitShapes = KitShapes> {
  readonly ground: Ground;
  readonly blanks: readonly Blank[];
  readonly roster: readonly Named[];
  readonly shelves: Readonly<Record<string, Shelf<FigureOf<S>>>>;
  /** A new figure's entry, apart from its id, name and place. */
  recruit(kind: string): Values;
  readonly entrySchema: z.ZodType<S['scenario']['sides'][number]['figures'][number]>;
  /** Fields of an entry that mean nothing without turns. */
  readonly timed?: readonly string[];
  /** What is wrong with where the figures stand, or what they carry. */
  faults(scenario: S['scenario']): Fault[];
  /** The system's own set-up, before any turn. */
  setUp(scenario: S['scenario'], common: State, cup: DiceCup, changes: MapChanges): S['state'];
  scores(figure: FigureOf<S>, scenario: S['scenario']): Score[];
  marks(figure: FigureOf<S>): Mark[];
  /** Draws the rules' conclusions from the marks, such as who is down. */
  settle?(state: S['state'], cup: DiceCup): S['state'];
  canAttack(figure: FigureOf<S>): boolean;
  survey(state: S['state'], from: FigureOf<S>, to: FigureOf<S>): Survey;
  /** The most usual first. */
  attacks(state: S['state'], attacker: FigureOf<S>): Attack<S>[];
  /** The number that the system's forecast leads with. */
  odds(forecast: S['forecast']): number;
  /** The commands that can follow in this attack, the usual one first; none once it is over. */
  sequels(state: S['state'], told: readonly S['event'][]): S['command'][];
  /** What each die of a command was for, in the order of rolling. */
  purposes(events: readonly S['event'][], nameOf: (figure: string) => string): Purpose[];
}
