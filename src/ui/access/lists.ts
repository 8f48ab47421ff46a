import type { Entry, List } from './reader.ts';

/** The same list, worked out once. */
export function remembering(list: List): List {
  let entries: Entry[] | undefined;
  return { ...list, entries: () => (entries ??= list.entries()) };
}

export function anyOdds(entries: readonly Entry[]): boolean {
  return entries.some(({ chance }) => chance);
}

export function likeliestFirst(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => (b.chance ?? -1) - (a.chance ?? -1));
}

/** The index of the list to open on. */
export function mostUseful(lists: readonly List[]): number {
  return lists.findIndex((list, i) => i === lists.length - 1 || list.worthOpening?.(list.entries()));
}
