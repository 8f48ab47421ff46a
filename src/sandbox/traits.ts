// One line of a form: what it is called, what it takes, and where its value goes.
import { z } from 'zod';
import { parseOrRefuse } from '../rules/input-error.ts';
import type { Entry } from './scene.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export type Input =
  | { readonly kind: 'number'; readonly least: number; readonly most: number }
  /** A number that is better felt than typed. */
  | {
      readonly kind: 'slider';
      readonly least: number;
      readonly most: number;
      readonly step: number;
      readonly unit: string;
    }
  | { readonly kind: 'flag' }
  | { readonly kind: 'one'; readonly options: readonly Named[] }
  | { readonly kind: 'many'; readonly options: readonly Named[] }
  /** A list that only the rules add to. A person can empty it. */
  | { readonly kind: 'kept'; readonly schema: z.ZodType; readonly words: string };

export interface Trait {
  readonly key: string;
  readonly label: string;
  readonly input: Input;
  readonly value: unknown;
}

/** Something that a scenario file can say of a figure. */
export interface Score extends Trait {
  readonly group: string;
  write(entry: Entry, value: unknown): Entry;
}

/** Something that befalls a figure in play. */
export interface Mark extends Trait {
  readonly group: string;
  /** Healing takes it away. */
  readonly harm: boolean;
  /** Changes the figure that the mark was read from. */
  put(value: unknown): void;
}

export const FLAG: Input = { kind: 'flag' };

export function between(least: number, most: number): Input {
  return { kind: 'number', least, most };
}

export function within({ minValue, maxValue }: z.ZodNumber): Input {
  return between(minValue!, maxValue!);
}

export function named(items: Iterable<Named>): Named[] {
  return Array.from(items, ({ id, name }) => ({ id, name }));
}

export function spelled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export function oneOf(options: Iterable<Named>): Input {
  return { kind: 'one', options: named(options) };
}

export function manyOf(options: Iterable<Named>): Input {
  return { kind: 'many', options: named(options) };
}

/**
 * The nearest value that the trait takes now, because an edit may have lowered its limit or taken an option away.
 * Throws an InputError for a value of the wrong type.
 */
export function fitted({ label, input, value: usual }: Trait, value: unknown): unknown {
  if (value === undefined) return usual;
  const read = <Schema extends z.ZodType>(schema: Schema): z.output<Schema> => parseOrRefuse(schema, value, label);
  switch (input.kind) {
    case 'number':
    case 'slider':
      return Math.min(input.most, Math.max(input.least, read(WHOLE)));
    case 'flag':
      return read(YES_OR_NO);
    case 'one':
      return input.options.find(({ id }) => id === read(WORD))?.id ?? usual;
    case 'many':
      return read(WORDS).filter((word) => input.options.some(({ id }) => id === word));
    case 'kept':
      return read(input.schema);
  }
}

const WHOLE = z.int();
const YES_OR_NO = z.boolean();
const WORD = z.string();
const WORDS = z.array(WORD).max(40);

/** A field of the entry itself. */
export function field(group: string, key: string, label: string, input: Input, value: unknown): Score {
  return { group, key, label, input, value, write: (entry, next) => ({ ...entry, [key]: next }) };
}

/** Makes the scores that an entry keeps under `slot`. `current` has all their values, as a file would write them. */
export function scoresIn(
  slot: string,
  current: object,
): (group: string, path: readonly [string, (string | number)?], label: string, input: Input) => Score {
  return (group, [key, part], label, input) => {
    const whole = (current as Record<string, Record<string | number, unknown>>)[key]!;
    const changed = (next: unknown): unknown =>
      part === undefined ? next : Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, { [part]: next });
    return {
      group,
      key: part === undefined ? key : `${key}.${part}`,
      label,
      input,
      value: part === undefined ? whole : (whole[part] ?? 0),
      write: (entry, next) => ({ ...entry, [slot]: { ...(entry[slot] as object), [key]: changed(next) } }),
    };
  };
}

export function state<Value>(
  key: string,
  label: string,
  input: Input,
  value: Value,
  put: (value: Value) => void,
): Mark {
  return { group: 'State', harm: false, key, label, input, value, put };
}

export function harm<Value>(key: string, label: string, input: Input, value: Value, put: (value: Value) => void): Mark {
  return { ...state(key, label, input, value, put), harm: true };
}
