// Small machine parts, shared by figures, fixtures and cards.
import { arc, disc, dome, INK, line, linear, polar, poly, shade, TAU, times, type Context } from './brush.ts';

export const BRASS = '#e6b85c';
export const COPPER = '#d0783c';
export const LEATHER = '#7a4a28';

/** Polished metal, lit from the first point. */
export function sheen(c: Context, x0: number, y0: number, x1: number, y1: number, colour = BRASS): CanvasGradient {
  return linear(
    c,
    x0,
    y0,
    x1,
    y1,
    shade(colour, 0.1),
    shade(colour, 0.55),
    colour,
    shade(colour, -0.2),
    shade(colour, -0.5),
  );
}

export function drawGear(c: Context, x: number, y: number, radius: number, teeth: number, colour = BRASS): void {
  const profile = [
    [0, 0.82],
    [0.16, 1],
    [0.44, 1],
    [0.6, 0.82],
  ] as const;
  const points = Array.from({ length: teeth }, (_, tooth) =>
    profile.map(([share, reach]) => polar(radius * reach, ((tooth + share) * TAU) / teeth, x, y)),
  ).flat();
  poly(c, points, sheen(c, x - radius, y - radius, x + radius, y + radius, colour), INK, Math.min(1.3, radius / 8));
  disc(c, x, y, radius * 0.62, null, shade(colour, -0.4), radius * 0.05);
  times(5, (i) => disc(c, ...polar(radius * 0.4, (i * TAU) / 5, x, y), radius * 0.13, shade(colour, -0.7)));
  dome(c, x, y, radius * 0.16, colour);
}

/** `pressure` runs from 0 to 1, which is in the red. */
export function drawGauge(c: Context, x: number, y: number, radius: number, pressure: number): void {
  const angleOf = (share: number): number => 2.4 + share * 4.6;
  disc(c, x, y, radius, sheen(c, x - radius, y - radius, x + radius, y + radius), INK, 1.3);
  disc(c, x, y, radius * 0.8, '#fbf2da', INK, 0.8);
  arc(c, x, y, radius * 0.62, angleOf(0.72), angleOf(1), '#d83a28', radius * 0.2);
  times(9, (i) =>
    line(
      c,
      [polar(radius * 0.56, angleOf(i / 8), x, y), polar(radius * 0.72, angleOf(i / 8), x, y)],
      INK,
      radius * 0.04,
    ),
  );
  line(
    c,
    [polar(-radius * 0.15, angleOf(pressure), x, y), polar(radius * 0.66, angleOf(pressure), x, y)],
    INK,
    1 + radius * 0.05,
  );
  disc(c, x, y, radius * 0.11, INK);
}
