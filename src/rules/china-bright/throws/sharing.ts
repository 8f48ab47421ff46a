// Which of a throw's lands each action takes.
import { HEIGHTS, type Land, TOP } from '../land.ts';

/** The lands that would do an action any good: for each Width, a bit for each Height. */
export type Want = readonly number[];

export function wantOf(works: (land: Land) => boolean): Want {
  return [0, ...HEIGHTS].map((width) =>
    width < 2 ? 0 : HEIGHTS.reduce((bits, height) => (works({ width, height }) ? bits | (1 << height) : bits), 0),
  );
}

export function isWanted(want: Want, width: number, height: number): boolean {
  return (want[width]! & (1 << height)) !== 0;
}

/** Of some Heights as bits; 0 if there is none. */
function highestOf(heights: number): number {
  return 31 - Math.clz32(heights | 1);
}

/**
 * In the order declared, each action takes the highest free land that would work; then those without one take the
 * highest that is left. `widths` goes by Height. Writes each action's Height into `taken`, or 0 for none.
 */
export function shareOut(widths: Uint8Array, wants: readonly Want[], taken: Uint8Array): void {
  let free = 0;
  for (let height = 1; height <= TOP; height++) if (widths[height]! > 1) free |= 1 << height;
  for (let action = 0; action < wants.length; action++) {
    let left = free;
    while (left > 0 && !isWanted(wants[action]!, widths[highestOf(left)]!, highestOf(left)))
      left ^= 1 << highestOf(left);
    taken[action] = highestOf(left);
    free &= ~(1 << highestOf(left));
  }
  for (let action = 0; action < wants.length && free > 0; action++) {
    if (taken[action]! > 0) continue;
    taken[action] = highestOf(free);
    free ^= 1 << highestOf(free);
  }
}

/** The land of each action, or null. */
export function landsTaken(faces: readonly number[], wants: readonly Want[]): (Land | null)[] {
  const widths = new Uint8Array(TOP + 1);
  for (const face of faces) widths[face]!++;
  const taken = new Uint8Array(wants.length);
  shareOut(widths, wants, taken);
  return Array.from(taken, (height) => (height > 0 ? { width: widths[height]!, height } : null));
}
