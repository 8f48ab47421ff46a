// The form for a character or a weapon. What a line takes is read from the rules' own schema.
import { z } from 'zod';
import { type Named, spelled } from '../sandbox/traits.ts';
import type { Pattern, Written } from './armoury.ts';

export interface Line {
  readonly group: string;
  /** Its path, with dots. */
  readonly key: string;
  readonly label: string;
  /** What it means to leave it empty, if that is allowed. */
  readonly empty?: string;
  /** Names for its options, where the ids would not do. */
  readonly names?: Readonly<Record<string, { readonly name: string }>>;
  /** Without this it always applies. */
  readonly when?: (draft: Written) => boolean;
}

type Control =
  | { readonly kind: 'number'; readonly least: number; readonly most: number; readonly whole: boolean }
  | { readonly kind: 'text' | 'flag' }
  | { readonly kind: 'one' | 'many'; readonly options: readonly Named[] };

export interface Field extends Line {
  readonly control: Control;
  readonly value: unknown;
  /** What a file holds for an empty line. */
  readonly nothing: unknown;
  readonly fault: string | null;
}

interface Form {
  readonly fields: readonly Field[];
  /** The draft without the lines that do not apply. */
  readonly written: Written;
  /** Those of every field, and any that belongs to no line. */
  readonly faults: readonly string[];
}

type Extra = Pick<Line, 'empty' | 'names' | 'when'>;

/** Lines of one group, each given as its label or as its label and more. */
export function linesOf(group: string, labels: Readonly<Record<string, string | readonly [string, Extra]>>): Line[] {
  return Object.entries(labels).map(([key, label]) =>
    typeof label === 'string' ? { group, key, label } : { group, key, label: label[0], ...label[1] },
  );
}

/** A line for each key of a record. */
export function linesIn(group: string, record: string, keys: readonly string[], labelOf = spelled): Line[] {
  return keys.map((key) => ({ group, key: `${record}.${key}`, label: labelOf(key) }));
}

interface Slot {
  readonly schema: z.core.SomeType;
  readonly usual?: unknown;
  readonly nothing?: unknown;
}

function bare(slot: Slot): Slot {
  const { schema } = slot;
  if (schema instanceof z.ZodDefault) return bare({ ...slot, schema: schema.unwrap(), usual: schema.def.defaultValue });
  if (schema instanceof z.ZodNullable) return bare({ ...slot, schema: schema.unwrap(), nothing: null });
  if (schema instanceof z.ZodPipe) return bare({ ...slot, schema: schema.in });
  if (!(schema instanceof z.ZodUnion)) return slot;
  const [word, number] = schema.options as [z.ZodLiteral, z.ZodNumber];
  return { ...slot, schema: number, nothing: word.value };
}

function within({ schema }: Slot, key: string): Slot {
  if (schema instanceof z.ZodRecord) return bare({ schema: schema.valueType, usual: 0 });
  if (schema instanceof z.ZodTuple) return bare({ schema: schema.def.items[Number(key)]! });
  return bare({ schema: (schema as z.ZodObject).shape[key] as z.ZodType });
}

function controlOf({ schema }: Slot, { names }: Line): Control {
  const optionsOf = ({ options }: z.ZodEnum): Named[] =>
    options.map(String).map((id) => ({ id, name: names?.[id]?.name ?? spelled(id) }));
  if (schema instanceof z.ZodNumber)
    return { kind: 'number', least: schema.minValue!, most: schema.maxValue!, whole: schema.format === 'safeint' };
  if (schema instanceof z.ZodEnum) return { kind: 'one', options: optionsOf(schema) };
  if (schema instanceof z.ZodArray) return { kind: 'many', options: optionsOf(schema.element as z.ZodEnum) };
  return { kind: schema instanceof z.ZodBoolean ? 'flag' : 'text' };
}

function plainWords({ label, empty }: Line, control: Control, issue: z.core.$ZodIssue): string {
  if (issue.code === 'custom')
    return issue.message.startsWith('"') ? `${label}: ${issue.message}.` : `${label} ${issue.message}.`;
  if (control.kind === 'number') {
    const range = `${control.whole ? 'a whole number' : 'a number'} from ${control.least} to ${control.most}`;
    return `${label} must be ${range}${empty ? ', or left empty' : ''}.`;
  }
  if (control.kind === 'many' && issue.code === 'too_big') return `${label} can be at most ${issue.maximum}.`;
  if (control.kind === 'many') return `${label} ${issue.message}.`;
  return issue.code === 'too_big' ? `${label} can have at most ${issue.maximum} letters.` : `${label} is needed.`;
}

function valueAt(whole: unknown, path: readonly string[]): unknown {
  return path.reduce((part, key) => (part as Record<string, unknown> | null | undefined)?.[key], whole);
}

export function withValue<Whole>(whole: Whole, key: string, value: unknown): Whole {
  const [first, ...rest] = key.split('.') as [string, ...string[]];
  const part = rest.length > 0 ? withValue(valueAt(whole, [first]), rest.join('.'), value) : value;
  return Object.assign<object, object>(Array.isArray(whole) ? [...(whole as unknown[])] : { ...(whole as object) }, {
    [first]: part,
  }) as Whole;
}

export function formOf({ schema, lines }: Pattern, draft: Written): Form {
  const applying = lines.filter(({ when }) => when?.(draft) ?? true);
  const dropped = lines.filter((line) => !applying.includes(line)).map(({ key }) => key.split('.')[0]);
  const written = Object.fromEntries(Object.entries(draft).filter(([key]) => !dropped.includes(key))) as Written;
  const untold = new Set(schema.safeParse(written).error?.issues);
  const fields = applying.map((line): Field => {
    const path = line.key.split('.');
    const slot = path.reduce(within, bare({ schema }));
    const control = controlOf(slot, line);
    const issues = [...untold].filter(
      (issue) => issue.path.length > 0 && issue.path.every((key, i) => (path[i] ?? String(key)) === String(key)),
    );
    for (const issue of issues) untold.delete(issue);
    const fault = issues[0] ? plainWords(line, control, issues[0]) : null;
    return { ...line, control, value: valueAt(draft, path) ?? slot.usual ?? null, nothing: slot.nothing, fault };
  });
  const others = [...untold].map(({ path, code, message }) => {
    const subject = spelled(String(path[0] ?? 'form'));
    return code === 'too_small' ? `${subject}: at least one is needed.` : `${subject}: ${message}.`;
  });
  return { fields, written, faults: [...fields.flatMap(({ fault }) => fault ?? []), ...others] };
}
