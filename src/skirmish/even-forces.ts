// Two forces of nearly the same price, as near to the budget as that allows.
import { bestOf } from '../ai/best.ts';
import type { Chance } from './chance.ts';
import type { Faction } from './theme.ts';

const CANDIDATES = 24;
/** How much worse a difference between the sides is than the same amount left unspent. */
const UNEVENNESS = 4;
/** Ground is held by numbers, so between like factions each figure more counts as this share of the budget. */
const PER_HEAD = 0.08;
/** Two forces that are just the same are fair, but dull. */
const SAMENESS = 0.2;

interface Draft {
  readonly kinds: readonly string[];
  readonly points: number;
}

type Prices = (kind: string) => number;

/** It always has a leader, even one that is over the budget. */
function draft(
  chance: Chance,
  { leaders, ranks, rare = [] }: Faction,
  priceOf: Prices,
  budget: number,
  most: number,
): Draft {
  const kinds = [chance.pick(leaders)];
  let points = priceOf(kinds[0]!);
  while (kinds.length < most) {
    const left = budget - points;
    const affordable = [...ranks, ...rare.filter((kind) => !kinds.includes(kind))].filter(
      (kind) => priceOf(kind) <= left,
    );
    if (affordable.length === 0) break;
    kinds.push(chance.pick(affordable));
    points += priceOf(kinds.at(-1)!);
  }
  return { kinds, points };
}

export function evenForces(
  chance: Chance,
  factions: readonly Faction[],
  priceOf: Prices,
  offered: number,
  most: number,
): (readonly string[])[] {
  // There is room for only so many, so a side of cheap figures may not be able to spend it all.
  const budget = Math.min(offered, ...factions.map((each) => draft(chance, each, priceOf, Infinity, most).points));
  const alike = factions[0]!.ranks.join() === factions[1]!.ranks.join();
  // Some are drawn to less than the budget, for when the other side's prices cannot add up to it.
  const [firsts, seconds] = factions.map((faction) =>
    Array.from({ length: CANDIDATES }, (_, i) => draft(chance, faction, priceOf, budget * (1 - (i % 4) / 16), most)),
  );
  const flaw = ([a, b]: readonly [Draft, Draft]): number =>
    UNEVENNESS * Math.abs(a.points - b.points) +
    Math.abs(budget - Math.max(a.points, b.points)) +
    (alike ? PER_HEAD : 0) * budget * Math.abs(a.kinds.length - b.kinds.length) +
    (a.kinds.toSorted().join() === b.kinds.toSorted().join() ? SAMENESS * budget : 0);
  const pairs = firsts!.flatMap((first) => seconds!.map((second) => [first, second] as const));
  return bestOf(pairs, (pair) => -flaw(pair))!.map(({ kinds }) => kinds);
}
