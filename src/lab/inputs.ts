// The things that a person can set. Each reads its own text, be that typed or part of a link.
import { z } from 'zod';
import { diceNotationSchema, parseDice } from '../rules/dice/notation.ts';
import { wholeNumberKey } from '../rules/match/odds-roll.ts';

export type Value = number | string | boolean;
export type Values = Readonly<Record<string, Value>>;

interface Traits {
  /** It is kept under "More" until it is changed. */
  readonly rare?: boolean;
  /** Whether it matters, given the others. */
  readonly when?: (values: Values) => boolean;
  readonly hint?: string;
}

type Form =
  /** A slider runs from `min` to `usual`; more can be typed. */
  | { readonly kind: 'number'; readonly min: number; readonly usual: number; readonly step: number }
  | { readonly kind: 'choice'; readonly names: ReadonlyMap<string, string> }
  | { readonly kind: 'flag' | 'text' };

export type Input<V extends Value = Value> = Traits &
  Form & {
    readonly label: string;
    readonly group?: string;
    /** What a link means by leaving it out. Links depend on it, so it can never change. */
    readonly initial: V;
    readonly schema: z.ZodType<V, string>;
  };

export type Inputs = Readonly<Record<string, Input>>;
export type ValuesOf<I extends Inputs> = { readonly [Key in keyof I]: I[Key]['initial'] };

const LONGEST_TEXT = 200;
/** A roll's damage is combined with other dice, which takes time in the square of its largest total. */
const LARGEST_DAMAGE = 1000;

const shortText = z.string().trim().max(LONGEST_TEXT, `is too long: the limit is ${LONGEST_TEXT} characters`);

type Span = readonly [min: number, usual: number, max?: number];

export function whole(label: string, initial: number, [min, usual, max = usual]: Span, traits?: Traits): Input<number> {
  return { kind: 'number', label, initial, min, usual, step: 1, schema: wholeNumberKey(min, max), ...traits };
}

/** For a modifier: the slider runs as far below 0 as above it. */
export function signedWhole(label: string, usual: number, traits?: Traits): Input<number> {
  return { ...whole(label, 0, [-usual, usual], traits), schema: wholeNumberKey(-100, 100) };
}

export function tenths(label: string, initial: number, max: number, traits?: Traits): Input<number> {
  const message = `must be from 0 to ${max}, with at most one decimal`;
  const schema = shortText
    .regex(/^\d+(\.\d)?$/, message)
    .transform(Number)
    .refine((value) => value <= max, message);
  return { kind: 'number', label, initial, min: 0, usual: max, step: 0.1, schema, ...traits };
}

export function choice<Id extends string>(
  label: string,
  initial: NoInfer<Id>,
  names: Readonly<Record<Id, string>>,
  traits?: Traits,
): Input<Id> {
  const ids = Object.keys(names) as Id[];
  const schema = z.string().pipe(z.enum(ids, `must be one of ${ids.join(', ')}`)) as z.ZodType<Id, string>;
  return { kind: 'choice', label, initial, names: new Map(Object.entries(names)), schema, ...traits };
}

export function flag(label: string, traits?: Traits, initial = false): Input<boolean> {
  const schema = z
    .string()
    .regex(/^[01]$/, 'must be 0 or 1')
    .transform((text) => text === '1');
  return { kind: 'flag', label, initial, schema, ...traits };
}

export function largestTotal(notation: string): number {
  const { terms, constant } = parseDice(notation);
  return terms.reduce((sum, { count, faces, sign }) => sum + (sign > 0 ? count * faces : -count), constant);
}

export function dice(label: string, initial: string, largest = LARGEST_DAMAGE): Input<string> {
  const small = z
    .string()
    .refine((text) => largestTotal(text) <= largest, `can total too much: the limit is ${largest}`);
  return { kind: 'text', label, initial, schema: shortText.pipe(diceNotationSchema).pipe(small) };
}

export function itemsIn(list: string): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

export function numbersIn(list: string): number[] {
  return itemsIn(list).map(Number);
}

export interface Items {
  readonly fits: (item: string) => boolean;
  /** As in "numbers from 1 to 10". */
  readonly are: string;
  readonly most: number;
}

export function list(label: string, initial: string, { fits, are, most }: Items, traits?: Traits): Input<string> {
  const schema = z
    .string()
    .transform((text) => itemsIn(text.toLowerCase().replaceAll('−', '-')))
    .refine((items) => items.every(fits), `must be ${are}, with commas between them`)
    .refine((items) => items.length <= most, `has too many: the limit is ${most}`)
    .transform((items) => items.join());
  return { kind: 'text', label, initial, schema, ...traits };
}

export function numbers(min: number, max: number, most: number): Items {
  const one = wholeNumberKey(min, max);
  return { fits: (item) => one.safeParse(item).success, are: `whole numbers from ${min} to ${max}`, most };
}

export function grouped<I extends Inputs>(group: string, inputs: I): I {
  return Object.fromEntries(Object.entries(inputs).map(([key, input]) => [key, { ...input, group }])) as unknown as I;
}

export function textOf(value: Value): string {
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** As a person reads it. */
export function wordsFor(input: Input, value: Value): string {
  if (input.kind === 'choice') return input.names.get(String(value))!;
  if (input.kind === 'flag') return value ? 'yes' : 'no';
  return String(value) || 'none';
}
