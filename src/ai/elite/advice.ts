// What the search gives its three clients: the opponent, the hint and the review.
import type { Command, View } from '../../rules/match/table.ts';

export interface Move {
  readonly view: View;
  readonly command: Command;
}

export interface Advice {
  readonly command: Command;
  /** The whole turn that the command opens, as the search expects it to go. All views but the first are imagined. */
  readonly line: readonly Move[];
}

export interface Verdict {
  /** The chance of winning, from 0 to 1, that the search reckons a command gave away. 0 if it finds none better. */
  readonly cost: number;
  readonly better: Advice;
}
