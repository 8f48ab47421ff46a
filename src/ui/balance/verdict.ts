import type { Interval, Tally } from '../../battle/simulation/tally.ts';

/** A side's share of the wins counts as even within 30% of an equal share: 35 to 65% between two. */
export function evenShares(sides: number): Interval {
  return [0.7 / sides, 1.3 / sides];
}

/** It claims only what the intervals show. */
export function verdictOn(
  sides: readonly { name: string }[],
  { sideWinIntervals }: Pick<Tally, 'sideWinIntervals'>,
): string {
  const [least, most] = evenShares(sides.length);
  const favoured = sideWinIntervals.findIndex(([low]) => low > most);
  const outmatched = sideWinIntervals.findIndex(([, high]) => high < least);
  if (favoured >= 0) return `Uneven: it favours ${sides[favoured]!.name}.`;
  if (outmatched >= 0) return `Uneven: too few wins go to ${sides[outmatched]!.name}.`;
  const even = sideWinIntervals.every(([low, high]) => low >= least && high <= most);
  return even ? 'The sides are evenly matched.' : 'These games do not yet tell whether the sides are even.';
}
