/** Splits a list into runs of equal score, highest first. */
function tiers<Item>(items: readonly Item[], score: (item: Item) => number): Item[][] {
  const scores = items.map(score);
  return [...new Set(scores)].toSorted((a, b) => b - a).map((value) => items.filter((_, i) => scores[i] === value));
}

/** Highest score first. Those who tie roll, highest first, for as long as they tie. */
export function rankWithRolls<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
  roll: (item: Item) => number,
): Item[] {
  const rollOff = (tied: Item[]): Item[] => (tied.length === 1 ? tied : tiers(tied, roll).flatMap(rollOff));
  return tiers(items, score).flatMap(rollOff);
}
