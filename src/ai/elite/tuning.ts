// What self-play has taught the elite. `npm run tune` writes the file.
import type { Leanings } from '../temper.ts';
import type { Measures } from './evaluation.ts';
import tuned from './tuned.json' with { type: 'json' };

export interface Tuning {
  readonly weights: Measures;
  readonly leanings: Leanings;
  /** The lead over the usual command, in chance of winning, that one imagined state must show. Two need half of it. */
  readonly doubt: number;
  /** The most imagined states that one choice is played out on. */
  readonly worlds: number;
  /** The budget of one choice in the game. A node is one figure, weighed in one plan. */
  readonly nodes: number;
}

export const TUNED: Readonly<Record<string, Tuning>> = tuned;
