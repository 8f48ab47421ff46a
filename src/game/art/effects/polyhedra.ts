// Dice with their true facets, for throws in which the kind of die matters.
import { INK, linear, ngon, paint, poly, shade, TAU, type Context, type XY } from '../brush.ts';
import { drawDie } from './die.ts';

/** With a radius of 1. `face` carries the number, and `facets` slope away from it. */
interface Solid {
  readonly outline: readonly XY[];
  readonly face: readonly XY[];
  readonly facets: readonly (readonly XY[])[];
}

const UP = -TAU / 4;

/** Fills the rim between a face and an outline that has `stride` corners for each of the face's. */
function solidOf(outline: readonly XY[], face: readonly XY[], splitRim = false): Solid {
  const stride = outline.length / face.length;
  const twiceRound = [...outline, ...outline];
  const facets = face.flatMap((corner, i) => {
    const next = face[(i + 1) % face.length] ?? corner;
    const rim = twiceRound.slice(i * stride, (i + 1) * stride + 1);
    if (!splitRim) return [[corner, ...rim, next]];
    return [
      [corner, ...rim.slice(0, 2)],
      [corner, ...rim.slice(1, 2), next],
      [next, ...rim.slice(1)],
    ];
  });
  return { outline, face, facets };
}

const SOLIDS: Readonly<Record<number, Solid>> = {
  6: solidOf(ngon(4, 1.18, TAU / 8), ngon(4, 0.94, TAU / 8)),
  8: solidOf(
    ngon(4, 1, UP).map(([x, y]) => [x * 0.98, y * 1.14]),
    ngon(4, 1, UP).map(([x, y]) => [x * 0.8, y * 0.8 - 0.08]),
  ),
  10: solidOf(
    [
      [0, -1.08],
      [0.52, -0.62],
      [1.04, -0.14],
      [1.02, 0.42],
      [0, 1.04],
      [-1.02, 0.42],
      [-1.04, -0.14],
      [-0.52, -0.62],
    ],
    [
      [0, -1.08],
      [0.7, 0.3],
      [0, 0.7],
      [-0.7, 0.3],
    ],
  ),
  12: solidOf(ngon(10, 1.04, UP), ngon(5, 0.76, UP)),
  20: solidOf(ngon(6, 1.1, UP), ngon(3, 0.88, UP), true),
};

/** A blank die round the origin. */
export function drawPolyhedron(c: Context, sides: number, radius: number, colour: string): void {
  const solid = SOLIDS[sides];
  if (!solid) return drawDie(c, sides, radius, colour);
  const sized = (points: readonly XY[]): XY[] => points.map(([x, y]) => [x * radius, y * radius]);
  const body = poly(c, sized(solid.outline), colour, INK, 5);
  for (const facet of solid.facets) {
    const towardsSun = -facet.reduce((sum, [x, y]) => sum + x + y, 0) / facet.length;
    poly(c, sized(facet), shade(colour, towardsSun * 0.24 - 0.14), shade(colour, -0.35), 0.7);
  }
  poly(c, sized(solid.face), linear(c, 0, -radius, 0, radius, shade(colour, 0.3), colour));
  paint(c, body, null, shade(colour, 0.45), 1.2);
}
