/** The item with the highest score; of equals, the first. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value > highest) {
      best = item;
      highest = value;
    }
  }
  return best;
}

/** The `count` items with the highest scores, highest first. */
export function topOf<Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: score(item) }))
    .toSorted((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ item }) => item);
}

/** The highest score, or 0 if none is higher. */
export function mostOf<Item>(items: readonly Item[], score: (item: Item) => number): number {
  let most = 0;
  for (let i = 0; i < items.length; i++) most = Math.max(most, score(items[i]!));
  return most;
}

export function sumOf<Item>(items: readonly Item[], score: (item: Item) => number): number {
  let sum = 0;
  for (let i = 0; i < items.length; i++) sum += score(items[i]!);
  return sum;
}

/** As `flatMap`, which V8 runs several times as slowly. */
export function flatMapped<Item, Part>(items: readonly Item[], partsOf: (item: Item) => readonly Part[]): Part[] {
  const all: Part[] = [];
  for (let i = 0; i < items.length; i++) {
    const parts = partsOf(items[i]!);
    for (let j = 0; j < parts.length; j++) all.push(parts[j]!);
  }
  return all;
}

/** At most so many of the best, best first: none that lies too far behind, and each apart from all before it. */
export function nearBest<Item extends { readonly value: number }>(
  items: readonly Item[],
  { most, behind }: { readonly most: number; readonly behind: number },
  isApart: (one: Item, other: Item) => boolean = () => true,
): Item[] {
  const chosen: Item[] = [];
  for (const item of topOf(items, Infinity, ({ value }) => value)) {
    if (chosen.length === most || item.value <= (chosen[0] ?? item).value - behind) break;
    if (chosen.every((other) => isApart(item, other))) chosen.push(item);
  }
  return chosen;
}
