import { at, box, clipped, type Context, disc, dome, halo, INK, linear, shape, times } from '../brush.ts';
import { BRASS, drawRivet, IRON, rounded, STEEL } from './gaslit/metal.ts';

const POST = 9;

/** Solid, because a shut gate blocks sight. */
function drawShutter(c: Context, length: number): void {
  for (const spread of [7, 4]) box(c, 0, -9 - spread, length, 18 + 2 * spread, 4, '#04081238');
  box(c, 0, -10, length, 20, 0, rounded(c, 12, '#8494a4'), INK, 1.6);
  clipped(c, box(c, 0, -4.5, length, 9, 0, '#e6b840', INK, 1), () => {
    for (let x = 0; x < length; x += 14) shape(c, `M${x} 5l7 -10h7l-7 10z`, '#1c1c22');
  });
  for (let x = POST + 5; x < length - POST; x += 10) for (const y of [-7.2, 7.2]) drawRivet(c, x, y, STEEL);
  box(c, length / 2 - 3, -12, 6, 24, 1.5, rounded(c, 12, BRASS), INK, 1);
}

/** The bare track, and the leaves folded against the posts. */
function drawTrack(c: Context, length: number): void {
  for (const y of [-4, 2.6]) box(c, 0, y, length, 1.4, 0, '#d9a84588');
  box(c, 0, -2.6, length, 5.2, 0, '#0b0f1455');
  times(2, (fold) => {
    for (const x of [POST + fold * 3, length - POST - 3 - fold * 3]) box(c, x, -10, 3, 20, 1, '#8494a4', INK, 0.9);
  });
}

/** An iron shutter between two posts with signal lamps, drawn along +x from the origin. */
export function drawGate(c: Context, length: number, open: boolean): void {
  (open ? drawTrack : drawShutter)(c, length);
  const signal = open ? '#7fe6a6' : '#ff5a48';
  for (const x of [0, length]) {
    at(c, x, 0, 0, () => {
      box(c, -POST, -13, 2 * POST, 26, 3, linear(c, -POST, -13, POST, 13, STEEL, IRON, IRON), INK, 1.4);
      dome(c, 0, 0, 6.5, BRASS);
      disc(c, 0, 0, 4.2, signal, INK, 0.8);
      halo(c, 0, 0, 18, signal, 0.5);
    });
  }
}
