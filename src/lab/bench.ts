// A bench is one kind of roll: what can be set about it, and what the rules make of that.
import type { DiceCup } from '../rules/dice/dice-cup.ts';
import type { Distribution } from '../rules/dice/distribution.ts';
import type { Modifier } from '../rules/match/rule.ts';
import type { Command, View } from '../rules/match/table.ts';
import type { Inputs, Values, ValuesOf } from './inputs.ts';

export interface Result {
  /** As links name it. */
  readonly id: string;
  readonly label: string;
  readonly value: number;
  readonly isChance: boolean;
}

/** A line of the working. One with `shown` is a sum or a step of it, and the others are modifiers. */
export type Line = Modifier | (Omit<Modifier, 'value'> & { readonly shown: string });

export interface Trial {
  /** Of the reading's quantity. */
  readonly value: number;
  /** Whether what the first result is the chance of came about; null if that is no chance. */
  readonly success: boolean | null;
}

export interface Reading {
  /** The one that matters most comes first. */
  readonly results: readonly Result[];
  readonly working: readonly Line[];
  readonly quantity: string;
  readonly distribution: Distribution;
  /** For values that are not amounts. */
  readonly names?: readonly string[];
  /** The values that deserve a look of their own. */
  readonly marked?: { readonly from: number; readonly to: number; readonly label: string };
  /** The arguments of `enfilade odds` that give the same numbers, and what those leave out. */
  readonly command?: { readonly words: readonly string[]; readonly caveat?: string | undefined } | undefined;
  /** Makes the roll once, with the code that a battle rolls with. */
  roll(cup: DiceCup): Trial;
}

/** A way to set several inputs at once, from the game's content. Links hold the numbers and never the entry. */
export interface Roster<V = Values> {
  readonly label: string;
  readonly group: string;
  readonly entries: readonly { readonly id: string; readonly name: string; fill(values: V): Partial<V> }[];
}

export interface Bench<I extends Inputs = Inputs> {
  readonly name: string;
  readonly inputs: I;
  readonly rosters?: readonly Roster<NoInfer<ValuesOf<I>>>[];
  /** The input that results are first plotted against. */
  readonly axis: NoInfer<keyof I & string> | null;
  /** What else should change when a person changes this input. */
  follow?(key: string, values: NoInfer<ValuesOf<I>>): NoInfer<Partial<ValuesOf<I>>>;
  /** Throws an InputError if the rules allow no such roll. */
  read(values: NoInfer<ValuesOf<I>>): Reading;
}

export interface Setup {
  readonly bench: Bench;
  readonly values: Values;
}

/** A set-up taken from a battle. A forecast that concerns several figures gives one for each. */
export interface Sample extends Setup {
  readonly subject: string;
}

/** A system's way of rolling to succeed, as a function of the number that a +1 raises. */
export interface Mechanic {
  readonly name: string;
  readonly axis: string;
  readonly scores: readonly [number, number];
  readonly remark: string;
  readonly rule: string;
  chance(score: number): number;
}

export interface Lab {
  readonly id: string;
  readonly name: string;
  /** By their names in links. The first is the one that opens. */
  readonly benches: Readonly<Record<string, Bench>>;
  readonly mechanic?: Mechanic;
  /** Of a command that has a forecast in that view. */
  samples?(view: View, command: Command): Sample[];
}

export function initialValues({ inputs }: Pick<Bench, 'inputs'>): Values {
  return Object.fromEntries(Object.entries(inputs).map(([key, { initial }]) => [key, initial]));
}

export function sample<I extends Inputs>(
  subject: string,
  bench: Bench<I>,
  values: NoInfer<Partial<ValuesOf<I>>>,
): Sample {
  return { subject, bench, values: { ...initialValues(bench), ...values } };
}

/** Infers the types of a bench's values from its inputs. */
export function benchOf<I extends Inputs>(bench: Bench<I>): Bench<I> {
  return bench;
}

export function roster<Entry extends { readonly id: string; readonly name: string }, V, Filled>(
  label: string,
  group: string,
  entries: Iterable<Entry>,
  fill: (entry: Entry, values: V) => Filled,
): { label: string; group: string; entries: { id: string; name: string; fill(values: V): Filled }[] } {
  const all = Array.from(entries, (entry) => ({
    id: entry.id,
    name: entry.name,
    fill: (values: V) => fill(entry, values),
  }));
  return { label, group, entries: all };
}

export function chance(id: string, label: string, value: number): Result {
  return { id, label, value, isChance: true };
}

export function amount(id: string, label: string, value: number): Result {
  return { id, label, value, isChance: false };
}

/** The referee's own modifier, as a list that is empty if it is 0. */
export function otherModifier(value: number, rule: string): Modifier[] {
  return value === 0 ? [] : [{ value, name: 'Other', reason: 'As given', rule }];
}

export function commandWords(system: string, roll: string, keys: Readonly<Record<string, string | number>>): string[] {
  return [system, roll, ...Object.entries(keys).map(([key, value]) => `${key}=${String(value).replaceAll(/\s/g, '')}`)];
}
