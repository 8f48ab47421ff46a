// Changes to one part of a draft. Everything else in it stays the same object, with its keys in the same order.
import { deleteIn, getIn, setIn } from 'immutable-json-patch';
import type { Input, Trait } from '../sandbox/traits.ts';
import type { Draft } from './draft.ts';

export type Path = readonly (string | number)[];

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, i) => step === path[i]);
}

export function valueAt(draft: Draft, path: Path): unknown {
  return getIn(draft, path.map(String));
}

export function listAt<Item>(draft: Draft, path: Path): readonly Item[] {
  return (valueAt(draft, path) as readonly Item[] | undefined) ?? [];
}

/** The same draft if nothing differs. `undefined` takes the key or the item away, and an empty list adds no key. */
export function put(draft: Draft, path: Path, value: unknown): Draft {
  const before = valueAt(draft, path);
  if (before === value || JSON.stringify(before ?? []) === JSON.stringify(value)) return draft;
  return value === undefined ? deleteIn(draft, path.map(String)) : setIn(draft, path.map(String), value, true);
}

export function append(draft: Draft, path: Path, ...items: readonly unknown[]): Draft {
  return put(draft, path, [...listAt(draft, path), ...items]);
}

/** Each item of a list becomes none, one or several. */
export function rework<Item>(draft: Draft, path: Path, change: (item: Item) => readonly Item[]): Draft {
  return put(draft, path, listAt<Item>(draft, path).flatMap(change));
}

export function keep<Item>(draft: Draft, path: Path, stays: (item: Item) => boolean): Draft {
  return rework<Item>(draft, path, (item) => (stays(item) ? [item] : []));
}

/** A line of a form, which gives the changed draft. */
export interface Setting extends Trait {
  write(value: unknown): Draft;
}

export function setting(draft: Draft, path: Path, label: string, input: Input, usual: unknown): Setting {
  return {
    key: path.join('.'),
    label,
    input,
    value: valueAt(draft, path) ?? usual,
    write: (to) => put(draft, path, to),
  };
}
