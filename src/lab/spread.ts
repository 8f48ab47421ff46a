// The plot of a distribution, with a pinned one and real rolls laid over it.
import { DiceCup, seededRng } from '../rules/dice/dice-cup.ts';
import type { Distribution } from '../rules/dice/distribution.ts';
import type { Reading, Trial } from './bench.ts';
import type { Chart, Column, Series } from './chart.ts';

export const ROLLS_AT_A_TIME = 1000;
const MOST_COLUMNS = 210;
/** A wide distribution loses the tails that hold less than this. */
const TAIL = 1e-4;
const WIDE = 40;
/** The chance of 0 is cut short if it is this many times the next highest. */
const DWARFS = 2.2;

/** It yields after each roll, so that a page can go on answering. */
export function* rolling(reading: Reading, seed: string, times = ROLLS_AT_A_TIME): Generator<void, Trial[]> {
  const cup = new DiceCup(seededRng(seed));
  const trials: Trial[] = [];
  while (trials.length < times) {
    trials.push(reading.roll(cup));
    yield;
  }
  return trials;
}

export function tally(trials: readonly Trial[]): Distribution {
  const counts: number[] = [];
  for (const { value } of trials) {
    while (counts.length <= value) counts.push(0);
    counts[value]!++;
  }
  return counts.map((count) => count / trials.length);
}

type Span = readonly [from: number, to: number];

function spanOf(all: readonly Distribution[], tail: number): Span {
  const ends = all.map((distribution): Span => {
    let [below, above] = [0, 0];
    return [
      distribution.findIndex((share) => (below += share) > tail),
      distribution.findLastIndex((share) => (above += share) > tail),
    ];
  });
  return [Math.min(...ends.map(([from]) => from)), Math.max(...ends.map(([, to]) => to))];
}

/** A new bin starts at `anchor`, and 0 has one to itself. */
function binsOf([lowest, highest]: Span, width: number, anchor: number): Span[] {
  const bins: Span[] = lowest === 0 ? [[0, 0]] : [];
  const first = Math.max(1, lowest);
  for (let from = anchor + Math.floor((first - anchor) / width) * width; from <= highest; from += width) {
    bins.push([Math.max(1, from), from + width - 1]);
  }
  return bins;
}

function sumOver(distribution: Distribution, [from, to]: Span): number {
  let sum = 0;
  for (let value = from; value <= Math.min(to, distribution.length - 1); value++) sum += distribution[value]!;
  return sum;
}

/** For each value, the chance of that or more. */
function tailsOf(distribution: Distribution): number[] {
  let sum = 0;
  return distribution
    .toReversed()
    .map((share) => Math.min(1, (sum += share)))
    .toReversed();
}

interface Spread {
  readonly reading: Reading;
  readonly pinned: Reading | null;
  readonly trials: readonly Trial[];
  readonly atLeast: boolean;
}

/** With `whole`, every possible value has a column of its own. */
export function spreadChart({ reading, pinned, trials, atLeast }: Spread, whole = false): Chart {
  const { quantity, marked, names } = reading;
  const layers: (readonly [string, Series['look'], Distribution])[] = [['Exact', 'bars', reading.distribution]];
  if (pinned?.quantity === quantity) layers.push(['Pinned', 'outline', pinned.distribution]);
  if (trials.length > 0) layers.push([`${trials.length.toLocaleString('en-GB')} rolls`, 'dots', tally(trials)]);
  const all = layers.map(([, , distribution]) => distribution);
  const full = names ? ([0, names.length - 1] as const) : spanOf(all, 0);
  const span = whole || full[1] - full[0] <= WIDE ? full : spanOf(all, TAIL);
  const width = whole ? 1 : Math.ceil((span[1] - span[0] + 1) / MOST_COLUMNS);
  const bins = binsOf(span, width, marked?.from ?? 1);
  const columns = bins.map(([from, to]): Column => ({
    left: (to === 0 ? 1 - width : from) - 0.5,
    right: to + 0.5,
    label: names?.[from] ?? (atLeast ? `${from} or more` : from === to ? `${from}` : `${from} to ${to}`),
    marked: marked !== undefined && from >= marked.from && to <= marked.to,
  }));
  const series = layers.map(([name, look, distribution]): Series => {
    const tails = atLeast ? tailsOf(distribution) : null;
    return { name, look, values: bins.map((bin) => (tails ? (tails[bin[0]] ?? 0) : sumOver(distribution, bin))) };
  });
  const highest = (from: number, to?: number): number =>
    series.reduce((most, { values }) => values.slice(from, to).reduce<number>((a, b) => Math.max(a, b!), most), 0);
  const dwarfs = !atLeast && !names && span[0] === 0 && bins.length > 6 && highest(0, 1) > DWARFS * highest(1);
  const notes = [
    width > 1 && !atLeast && `A bar holds ${width} values.`,
    (span[0] > full[0] || span[1] < full[1]) && 'Tails under 0.01% are left off.',
  ].filter(Boolean);
  return {
    title: 'Exact distribution',
    across: quantity,
    up: atLeast ? 'Chance of that or more' : 'Chance',
    isChance: true,
    columns,
    series,
    named: names !== undefined,
    mark: columns.some((column) => column.marked) ? marked?.label : undefined,
    ceiling: dwarfs ? 1.25 * highest(1) : undefined,
    note: notes.length > 0 ? `${notes.join(' ')} The CSV has every value.` : undefined,
  };
}
