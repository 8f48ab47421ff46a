// Seeded chance for art, so that a thing looks the same every time it is painted.

/** Gives a number from 0 up to 1. */
export type Random = () => number;

export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Chance that belongs to a place; each salt gives the place another stream. */
export function seededAt(x: number, y: number, salt = 0): Random {
  return seeded(Math.imul(x, 374761393) ^ Math.imul(y, 668265263) ^ Math.imul(salt + 1, 1442695041));
}

export function pick<Item>(items: readonly [Item, ...Item[]], random: Random): Item {
  return items[Math.floor(random() * items.length)] ?? items[0];
}

/** Four octaves of value noise, from 0 to 1. */
export function fractalNoise(seed: number): (x: number, y: number) => number {
  const table = Float32Array.from({ length: 4096 }, seeded(seed));
  const corner = (x: number, y: number): number => table[(x & 63) + (y & 63) * 64] ?? 0;
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const octave = (x: number, y: number): number => {
    const i = Math.floor(x);
    const j = Math.floor(y);
    const u = ease(x - i);
    const v = ease(y - j);
    const upper = corner(i, j) * (1 - u) + corner(i + 1, j) * u;
    const lower = corner(i, j + 1) * (1 - u) + corner(i + 1, j + 1) * u;
    return upper * (1 - v) + lower * v;
  };
  return (x, y) =>
    octave(x, y) * 0.5 +
    octave(x * 2.1 + 7, y * 2.1) * 0.27 +
    octave(x * 4.3, y * 4.3 + 9) * 0.15 +
    octave(x * 9.1, y * 9.1) * 0.08;
}
