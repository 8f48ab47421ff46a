// The best use of Master and Wrangle Dice for every throw of a pool, and the exact odds that follow from it.
// A pool of 10 has 92,378 hands, so this works in flat arrays.
import { sharedMemo } from '../../memo.ts';
import { type Land, TOP } from '../land.ts';
import type { Handful } from '../pool.ts';
import { facesOf, handsOf, indexOfHand } from './hands.ts';
import { isWanted, shareOut, type Want } from './sharing.ts';

export interface LandChance extends Land {
  readonly chance: number;
}

export interface Settling {
  /** The faces of the Master Dice, lowest first. */
  readonly masters: number[];
  /** The plain dice to roll again, by their places among the plain dice. */
  readonly again: number[];
}

/** For each hand: what the best way on from it is worth, how many dice that rolls again, and the hand that it keeps. */
interface Ways {
  readonly worth: Float64Array;
  readonly again: Uint8Array;
  readonly kept: Int32Array;
}

/** A land that works outweighs any other thing; then Height counts for more than Width. */
const WORTH = { working: 10, width: 0.45, failing: 0.01 } as const;
/** Sums that differ by less than this differ only in their rounding, and then fewer dice are rolled again. */
const TIE = 1e-9;

/** Given the hands' chances, it leaves out those that cannot come up. */
function eachSharing(
  { plain, masters, targets }: Handful,
  wants: readonly Want[],
  visit: (hand: number, action: number, width: number, height: number) => void,
  chances?: Float64Array,
): void {
  const { count, tallies } = handsOf(plain + masters);
  const [fixed, widths, taken] = [new Uint8Array(TOP + 1), new Uint8Array(TOP + 1), new Uint8Array(wants.length)];
  for (const face of targets) fixed[face]!++;
  for (let hand = 0; hand < count; hand++) {
    if (chances?.[hand] === 0) continue;
    for (let face = 1; face <= TOP; face++) widths[face] = fixed[face]! + tallies[hand * TOP + face - 1]!;
    shareOut(widths, wants, taken);
    for (let action = 0; action < taken.length; action++) {
      if (taken[action]! > 0) visit(hand, action, widths[taken[action]!]!, taken[action]!);
    }
  }
}

/** From the worth of hands of so many dice to that of hands with one still to roll. */
function beforeRolling(worth: Float64Array, dice: number): Float64Array {
  const before = new Float64Array(handsOf(dice - 1).count);
  const { grown } = handsOf(dice);
  for (let i = 0; i < grown.length; i++) before[(i / TOP) | 0]! += worth[grown[i]!]! / TOP;
  return before;
}

function takeIfBetter(ways: Ways, hand: number, other: Ways, from: number): void {
  if (other.worth[from]! <= ways.worth[hand]! + TIE) return;
  ways.worth[hand] = other.worth[from]!;
  ways.again[hand] = other.again[from]!;
  ways.kept[hand] = other.kept[from]!;
}

/** From the ways for hands of so many dice to those for hands with a Master Die still to set. */
function beforeSetting(ways: Ways, dice: number): Ways {
  const { count } = handsOf(dice - 1);
  const before = { worth: new Float64Array(count).fill(-1), again: new Uint8Array(count), kept: new Int32Array(count) };
  const { grown } = handsOf(dice);
  for (let i = 0; i < grown.length; i++) takeIfBetter(before, (i / TOP) | 0, ways, grown[i]!);
  return before;
}

function bestWays(handful: Handful, wants: readonly Want[]): Ways {
  const { plain, masters, wrangles } = handful;
  const worths: Float64Array[] = [new Float64Array(handsOf(plain + masters).count)];
  eachSharing(handful, wants, (hand, action, width, height) => {
    const works = isWanted(wants[action]!, width, height);
    worths[0]![hand]! += works ? WORTH.working + height + WORTH.width * width : WORTH.failing * height;
  });
  for (let again = 1; again <= wrangles; again++)
    worths.push(beforeRolling(worths.at(-1)!, plain + masters - again + 1));
  const byDiceRolledAgain = worths.map((worth, again) => {
    let ways: Ways = { worth, again: new Uint8Array(worth.length).fill(again), kept: new Int32Array(worth.length) };
    for (let hand = 0; hand < worth.length; hand++) ways.kept[hand] = hand;
    for (let unset = masters; unset > 0; unset--) ways = beforeSetting(ways, plain - again + unset);
    return ways;
  });
  return byDiceRolledAgain.reduceRight((withOneFewer, ways, again) => {
    const { grown } = handsOf(plain - again);
    for (let i = 0; i < grown.length; i++) takeIfBetter(ways, grown[i]!, withOneFewer, (i / TOP) | 0);
    return ways;
  });
}

/** The chance of each hand, once its Master Dice are set and its Wrangle Dice rolled again. */
function finalChances(handful: Handful, wants: readonly Want[]): Float64Array {
  const { plain, masters, wrangles } = handful;
  if (masters + wrangles === 0) return handsOf(plain).chances;
  const { again, kept } = waysFor(handful, wants);
  const chances = Array.from(
    { length: wrangles + 1 },
    (_, dice) => new Float64Array(handsOf(plain + masters - dice).count),
  );
  const thrown = handsOf(plain).chances;
  for (let hand = 0; hand < thrown.length; hand++) chances[again[hand]!]![kept[hand]!]! += thrown[hand]!;
  return chances.reduceRight((unrolled, rolled, dice) => {
    const { grown } = handsOf(plain + masters - dice);
    for (let i = 0; i < grown.length; i++) rolled[grown[i]!]! += unrolled[(i / TOP) | 0]! / TOP;
    return rolled;
  });
}

function keyOf({ plain, targets, masters, wrangles }: Handful, wants: readonly Want[]): string {
  // Each of these numbers fits in one character, and every want has the same length.
  return String.fromCharCode(...[plain, masters, wrangles, targets.length].concat(targets, ...wants));
}

const knownWays = sharedMemo<string, Ways>(24);
const knownOdds = sharedMemo<string, LandChance[][]>(4000);

function waysFor(handful: Handful, wants: readonly Want[]): Ways {
  return knownWays.get(keyOf(handful, wants), () => bestWays(handful, wants));
}

/** For each action, the chance of each land that it may take, if the special dice are used as `bestSettling` says. */
export function landOdds(handful: Handful, wants: readonly Want[]): LandChance[][] {
  return knownOdds.get(keyOf(handful, wants), () => {
    const chances = finalChances(handful, wants);
    const sums = wants.map(() => new Float64Array((TOP + 1) * (TOP + 1)));
    eachSharing(
      handful,
      wants,
      (hand, action, width, height) => (sums[action]![height * (TOP + 1) + width]! += chances[hand]!),
      chances,
    );
    return sums.map((sum) => {
      const lands: LandChance[] = [];
      for (let i = 0; i < sum.length; i++) {
        if (sum[i]! > 0) lands.push({ width: i % (TOP + 1), height: Math.floor(i / (TOP + 1)), chance: sum[i]! });
      }
      return lands;
    });
  });
}

/** What to do with the special dice, given how the plain ones fell. */
export function bestSettling(handful: Handful, wants: readonly Want[], thrown: readonly number[]): Settling {
  const ways = waysFor(handful, wants);
  const hand = indexOfHand(thrown);
  const count = ways.again[hand]!;
  const wanted = facesOf(handful.plain + handful.masters - count, ways.kept[hand]!);
  const again: number[] = [];
  thrown.forEach((face, i) => {
    // Whatever is still wanted when enough plain dice have been kept comes from the Master Dice.
    if (wanted.includes(face) && i - again.length < thrown.length - count) wanted.splice(wanted.indexOf(face), 1);
    else again.push(i);
  });
  return { masters: wanted, again };
}

/** The chance that the dice hold a land as they are thrown, before any is set or rolled again. */
export function chanceAsThrown({ plain, targets }: Handful): number {
  if (new Set(targets).size < targets.length) return 1;
  let allDifferent = 1;
  for (let die = 0; die < plain; die++) allDifferent *= (TOP - targets.length - die) / TOP;
  return 1 - allDifferent;
}
