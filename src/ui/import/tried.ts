import { explain } from '../saves/explain.ts';

/** The result, or a sentence that says why there is none. */
export function tried<Result extends object>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    return explain(error);
  }
}
