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

/**
 * In the order declared, each action takes the highest free land that would work; then those without one take the
 * highest that is left. `widths` goes by Height. Writes each action's Height into `taken`, or 0 for none.
 */
export function shareOut(widths: Uint8Array, wants: readonly Want[], taken: Uint8Array): void {
  let used = 0;
  taken.fill(0);
  for (let picky = 1; picky >= 0; picky--) {
    for (let action = 0; action < wants.length; action++) {
      for (let height = TOP; height > 0 && taken[action] === 0; height--) {
        const width = widths[height]!;
        if (width < 2 || used & (1 << height) || (picky && !isWanted(wants[action]!, width, height))) continue;
        taken[action] = height;
        used |= 1 << height;
      }
    }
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
