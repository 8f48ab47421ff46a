// What each rule system brings to an explanation.
import type { Square } from '../../rules/board/square.ts';
import type { Command, View } from '../../rules/match/table.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Act<V extends View = View, C extends Command = Command> {
  readonly view: V;
  readonly command: C;
}

/** Never empty. */
export type Line<V extends View = View, C extends Command = Command> = readonly Act<V, C>[];

export interface Reason {
  /** It follows the figure's name, as in "takes cover: Lind’s chance falls from 60% to 30%". */
  readonly text: string;
  /** Reasons with one topic tell of the same plan. */
  readonly topic: string;
  /** The other figures whose whereabouts it gives away. */
  readonly about: readonly string[];
}

/** On a chart, a square is the unit square whose centre is meant. */
export interface Marks {
  /** From where the figure is to where it ends. */
  readonly path?: readonly Square[];
  /** A vessel's, at the end, in steps. */
  readonly heading?: number;
  /** A figure's id, or a square. */
  readonly target?: string | Square;
}

export interface Explainer<V extends View = View, C extends Command = Command> {
  /** The figure that a command is for, unless it is the whole side's. */
  actor(act: Act<V, C>): Named | undefined;
  /** Whether the next command of the same figure can be chosen before this one is carried out. */
  runsOn(act: Act<V, C>, next: Act<V, C>): boolean;
  /** Whether other sides may not know of a command even once it has been given. */
  isSecret(act: Act<V, C>): boolean;
  /** Each follows the figure's name, as in "moves 4 squares". */
  deeds(line: Line<V, C>): string[];
  /** Unless the first command is secret, it draws on no secret of the side but where its figures are. */
  reason(line: Line<V, C>): Reason | null;
  /** For a choice that is too small to remark on, what a person who asks may still be told. */
  aside?(act: Act<V, C>): string | null;
  marks(line: Line<V, C>): Marks;
}
