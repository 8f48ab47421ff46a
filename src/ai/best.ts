/** The item with the highest score; of equals, the first. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value > highest) [best, highest] = [item, value];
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
  return items.reduce((most, item) => Math.max(most, score(item)), 0);
}

export function sumOf<Item>(items: readonly Item[], score: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + score(item), 0);
}
