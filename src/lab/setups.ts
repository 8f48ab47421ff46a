// Reading and changing a set-up, on any bench.
import { InputError } from '../rules/input-error.ts';
import { type Bench, initialValues, type Reading, type Roster, type Setup } from './bench.ts';
import type { Input, Values } from './inputs.ts';

/** The reading, or why there is none. */
export function readingOf({ bench, values }: Setup): Reading | string {
  try {
    return bench.read(values);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export function inputsInUse({ bench, values }: Setup): [string, Input][] {
  return Object.entries(bench.inputs).filter(([, { when }]) => when?.(values) ?? true);
}

/** For each roster, by its label: the id of the entry that was picked last. Two entries may have the same numbers. */
export type Picks = Readonly<Record<string, string>>;

type Entry = Roster['entries'][number];

/** The entry whose numbers the values have, if any. */
export function entryIn({ label, entries }: Roster, values: Values, picks: Picks): Entry | undefined {
  const fitting = entries.filter((entry) =>
    Object.entries(entry.fill(values)).every(([key, value]) => values[key] === value),
  );
  return fitting.find(({ id }) => id === picks[label]) ?? fitting[0];
}

/** A roster's entry stays picked unless the change touches its own numbers: a new weapon brings the target's other armour. */
export function changed({ bench, values }: Setup, change: Partial<Values>, picks: Picks = {}): Values {
  const keys = Object.keys(change);
  let next = { ...values, ...change } as Values;
  for (const key of keys) next = { ...next, ...bench.follow?.(key, next) } as Values;
  for (const each of bench.rosters ?? []) {
    const filled = entryIn(each, values, picks)?.fill(next) ?? {};
    if (!keys.some((key) => key in filled)) next = { ...next, ...filled } as Values;
  }
  return next;
}

/** The first entry of each roster. */
export function openingValues(bench: Bench): Values {
  return (bench.rosters ?? []).reduce(
    (values, { entries }) => changed({ bench, values }, entries[0]!.fill(values)),
    initialValues(bench),
  );
}
