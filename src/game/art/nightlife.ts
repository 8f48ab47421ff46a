// The lights of China Bright, shared by figures and scenery.
export const NEON_PINK = '#ff4fb8';
export const NEON_CYAN = '#2ee6f0';
export const NEON_AMBER = '#ffb03a';
export const NEON_LIME = '#a4f84c';
const NEON_VIOLET = '#b478ff';
export const NIGHT = '#171326';

/** Pink, cyan and amber come first, because they are the street's own. */
export const NEONS = [NEON_PINK, NEON_CYAN, NEON_AMBER, NEON_LIME, NEON_VIOLET] as const;

export function cycled<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[Math.abs(index) % items.length] ?? items[0];
}

/** A plain sum and not a hash, so that "Ganger 1" and "Ganger 2" never choose the same item. */
export function chosenBy<Item>(words: string, items: readonly [Item, ...Item[]]): Item {
  let sum = 0;
  for (let i = 0; i < words.length; i++) sum += words.charCodeAt(i);
  return cycled(items, sum);
}
