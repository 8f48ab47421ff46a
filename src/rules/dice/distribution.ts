import { sharedMemo } from '../memo.ts';
import { parseDice } from './notation.ts';

/** The probability of each whole value from 0 up, by index. */
export type Distribution = readonly number[];

export const ALWAYS_ZERO: Distribution = [1];

export function mean(distribution: Distribution): number {
  return distribution.reduce((sum, chance, value) => sum + chance * value, 0);
}

/** Many times as fast as `Array.from`. */
export function zeros(length: number): number[] {
  const values: number[] = [];
  while (values.length < length) values.push(0);
  return values;
}

/** The sum of two independent values. */
export function convolve(a: Distribution, b: Distribution): Distribution {
  const sum = zeros(a.length + b.length - 1);
  for (let i = 0; i < a.length; i++) {
    const chance = a[i]!;
    if (chance > 0) for (let j = 0; j < b.length; j++) sum[i + j]! += chance * b[j]!;
  }
  return sum;
}

/** One of several cases, each with its chance. */
export function mixture(cases: readonly (readonly [number, Distribution])[]): Distribution {
  const possible = cases.filter(([chance]) => chance > 0);
  const mixed = zeros(Math.max(1, ...possible.map(([, distribution]) => distribution.length)));
  for (const [weight, distribution] of possible) {
    for (let i = 0; i < distribution.length; i++) mixed[i]! += weight * distribution[i]!;
  }
  return mixed;
}

export function mapValues(distribution: Distribution, change: (value: number) => number): Distribution {
  const changed: number[] = [];
  distribution.forEach((chance, value) => {
    const to = change(value);
    while (changed.length <= to) changed.push(0);
    changed[to]! += chance;
  });
  return changed;
}

/** Adds one die that runs from 0 to faces − 1, by a sliding window, so that 100d1000 takes no noticeable time. */
function addDie(totals: Distribution, faces: number): Distribution {
  const next = new Float64Array(totals.length + faces - 1);
  let window = 0;
  // Sums of fair dice are symmetric; mirroring the rising half keeps rounding errors out of the far tail.
  for (let i = 0; i < next.length / 2; i++) {
    window += (totals[i] ?? 0) - (i >= faces ? totals[i - faces]! : 0);
    next[i] = next[next.length - 1 - i] = window / faces;
  }
  return Array.from(next);
}

const known = sharedMemo<string, Distribution>(200);

/** The exact distribution of dice notation. A total below 0 counts as 0. */
export function distributionOf(notation: string): Distribution {
  return known.get(notation, () => {
    const { terms, constant } = parseDice(notation);
    let totals = ALWAYS_ZERO;
    let lowest = constant;
    for (const { count, faces, sign } of terms) {
      for (let die = 0; die < count; die++) totals = addDie(totals, faces);
      lowest += sign > 0 ? count : -count * faces;
    }
    return mapValues(totals, (aboveLowest) => Math.max(0, lowest + aboveLowest));
  });
}

/** The possible values with their chances, as the command line prints them. */
export function tabulate(distribution: Distribution): Record<string, number> {
  return Object.fromEntries([...distribution.entries()].filter(([, chance]) => chance > 0));
}
