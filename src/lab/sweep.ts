// The plot of one result against one input.
import type { Result, Setup } from './bench.ts';
import type { Chart, Series } from './chart.ts';
import { type Input, type Value, type Values, wordsFor } from './inputs.ts';
import type { Experiment } from './link.ts';
import { inputsInUse, readingOf } from './setups.ts';

const MOST_STEPS = 200;

export function axesOf(setup: Setup): [string, Input][] {
  return inputsInUse(setup).filter(([, { kind }]) => kind !== 'text');
}

/** The input that is plotted against: the chosen one while it matters, and otherwise the bench's own. */
export function axisOf(experiment: Experiment): string | null {
  const keys = axesOf(experiment).map(([key]) => key);
  const { by, bench } = experiment;
  return [by, bench.axis].find((key) => key !== null && keys.includes(key)) ?? (bench.axis && keys[0]!);
}

function stepsOf(input: Input, present: Value): Value[] {
  if (input.kind === 'choice') return [...input.names.keys()];
  if (input.kind !== 'number') return [false, true];
  const [from, to] = [Math.min(input.min, Number(present)), Math.max(input.usual, Number(present))];
  const step = input.step * Math.ceil((to - from) / input.step / MOST_STEPS);
  return Array.from({ length: Math.floor((to - from) / step + 1e-9) + 1 }, (_, i) =>
    Number((from + i * step).toFixed(1)),
  );
}

interface Sweep {
  readonly input: Input;
  readonly key: string;
  readonly steps: readonly Value[];
  /** For the set-up and then any pin: the results at each step, which are none where the rules allow no roll. */
  readonly lines: readonly (readonly (readonly Result[])[])[];
}

/** It yields after each reading, so that a page can go on answering. */
export function* sweeping({ bench, values, pin }: Experiment, key: string): Generator<void, Sweep> {
  const input = bench.inputs[key]!;
  const steps = stepsOf(input, values[key]!);
  const lines: (readonly Result[])[][] = [];
  for (const base of pin ? [values, pin] : [values]) {
    const line: (readonly Result[])[] = [];
    // If the set-up already differs from what would follow, that was meant, and the line must pass through it.
    const follows = Object.entries(bench.follow?.(key, base) ?? {}).every(([other, value]) => base[other] === value);
    for (const step of steps) {
      const moved = { ...base, [key]: step };
      const reading = readingOf({ bench, values: { ...moved, ...(follows && bench.follow?.(key, moved)) } as Values });
      line.push(typeof reading === 'string' ? [] : reading.results);
      yield;
    }
    lines.push(line);
  }
  return { input, key, steps, lines };
}

/** Each kind of result that any step has. */
export function resultsIn({ lines }: Sweep): Result[] {
  const all = lines.flat(2);
  return [...new Set(all.map(({ id }) => id))].map((id) => all.find((result) => result.id === id)!);
}

export function sweepChart(
  { input, key, steps, lines }: Sweep,
  { id, label, isChance }: Result,
  values: Values,
): Chart {
  const named = input.kind !== 'number';
  const allowed = (i: number): boolean => named || lines.some((line) => line[i]!.length > 0);
  const [first, last] = [steps.findIndex((_, i) => allowed(i)), steps.findLastIndex((_, i) => allowed(i))];
  const half = named || steps.length < 2 ? 0.5 : (Number(steps[1]) - Number(steps[0])) / 2;
  const placeOf = (step: Value): number => (named ? steps.indexOf(step) : Number(step));
  const looks = named ? (['bars', 'outline'] as const) : (['line', 'dashed'] as const);
  return {
    title: `${label} against ${input.label}`,
    across: input.label,
    up: label,
    isChance,
    named,
    columns: steps
      .slice(first, last + 1)
      .map((step) => ({ left: placeOf(step) - half, right: placeOf(step) + half, label: wordsFor(input, step) })),
    series: lines.map((line, i): Series => ({
      name: i === 0 ? 'This set-up' : 'Pinned',
      look: looks[i]!,
      values: line.slice(first, last + 1).map((results) => results.find((result) => result.id === id)?.value ?? null),
    })),
    here: placeOf(values[key]!),
    note: first > 0 || last < steps.length - 1 ? 'The plot ends where there is no such roll.' : undefined,
  };
}
