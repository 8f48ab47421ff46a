import type { Context } from './brush.ts';

/** Draws the right half of something that faces +x, and the same again as its left. */
export function mirrored(c: Context, draw: () => void): void {
  for (const side of [-1, 1]) {
    c.save();
    c.scale(1, side);
    draw();
    c.restore();
  }
}
