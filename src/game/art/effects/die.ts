import { clipped, INK, linear, ngon, paint, poly, shade, TAU, type Context, type XY } from '../brush.ts';

function outlineOf(sides: number, radius: number): XY[] {
  if (sides === 4) return ngon(3, radius * 1.2, -TAU / 4);
  if (sides === 6) return ngon(4, radius * 1.15, TAU / 8);
  if (sides === 8 || sides === 10) return ngon(4, radius * 1.12);
  return ngon(sides === 12 ? 5 : 6, radius, -TAU / 4);
}

/** A faceted die with a blank face, round the origin. */
export function drawDie(c: Context, sides: number, radius: number, colour: string): void {
  const corners = outlineOf(sides, radius);
  const body = poly(c, corners, colour, INK, 5);
  clipped(c, body, () => {
    corners.forEach((corner, i) => {
      const next = corners[(i + 1) % corners.length] ?? corner;
      const towardsSun = -(corner[0] + next[0] + corner[1] + next[1]) / (radius * 2.4);
      poly(c, [[0, 0], corner, next], shade(colour, towardsSun * 0.36 - 0.1));
    });
  });
  const face = linear(c, 0, -radius, 0, radius, shade(colour, 0.2), shade(colour, -0.08));
  poly(
    c,
    corners.map(([x, y]) => [x * 0.74, y * 0.74]),
    face,
  );
  paint(c, body, null, shade(colour, 0.45), 1.2);
}
