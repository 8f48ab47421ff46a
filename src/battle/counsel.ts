import { advise } from '../ai/elite/search.ts';
import { type Comment, commentOn, explain, type Explanation } from '../ai/explain/explain.ts';
import type { View } from '../rules/match/table.ts';

/** The search's advice in words, without the imagined views, so that it is cheap to send from a worker. */
export interface Counsel {
  readonly explanation: Explanation;
  readonly comment: Comment | null;
}

export function counsel(view: View, seed: string, nodes?: number): Counsel {
  const { line } = advise(view, seed, nodes);
  return { explanation: explain(line), comment: commentOn(line) };
}
