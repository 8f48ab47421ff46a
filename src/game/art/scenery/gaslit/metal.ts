// The metals of the age of steam, and the parts that every machine shares.
import {
  at,
  type Context,
  disc,
  dome,
  INK,
  line,
  linear,
  ngon,
  polar,
  poly,
  shade,
  TAU,
  type XY,
} from '../../brush.ts';

export const BRASS = '#d9a845';
export const COPPER = '#cc7440';
export const IRON = '#464a54';
export const STEEL = '#a4acb4';
export const VERDIGRIS = '#4f9488';
export const AETHER = '#4fe8d8';

/** The sheen of a cylinder that lies along x. */
export function rounded(c: Context, half: number, metal: string): CanvasGradient {
  return linear(
    c,
    0,
    -half,
    0,
    half,
    shade(metal, -0.4),
    shade(metal, 0.5),
    metal,
    shade(metal, -0.3),
    shade(metal, -0.65),
  );
}

export function drawRivet(c: Context, x: number, y: number, metal = BRASS): void {
  disc(c, x + 0.4, y + 0.6, 1.7, '#0b0f1499');
  disc(c, x, y, 1.3, shade(metal, 0.4));
}

export function drawGear(c: Context, x: number, y: number, radius: number, metal: string, turn = 0): void {
  const teeth = Math.round(5 + radius / 2.6);
  const root = radius - Math.min(7, 1.4 + radius * 0.13);
  const outline = Array.from({ length: teeth * 4 }, (_, i): XY =>
    polar(i % 4 < 2 ? radius : root, turn + (i * TAU) / (teeth * 4)),
  );
  at(c, x, y, 0, () => {
    at(c, radius * 0.08, radius * 0.12, 0, () => poly(c, outline, '#04081288'));
    poly(
      c,
      outline,
      linear(c, -radius, -radius, radius, radius, shade(metal, 0.45), metal, shade(metal, -0.4)),
      INK,
      0.9,
    );
    disc(c, 0, 0, root * 0.74, shade(metal, -0.75), shade(metal, -0.35), 1);
    for (const tip of ngon(radius > 14 ? 6 : 4, root * 0.74, turn)) line(c, [[0, 0], tip], metal, radius * 0.15);
    dome(c, 0, 0, radius * 0.24, metal);
  });
}

export function drawGauge(c: Context, x: number, y: number, radius: number, needle: number): void {
  dome(c, x, y, radius, BRASS);
  disc(c, x, y, radius - 2, '#f6ecd6', '#0b0f1488', 0.7);
  line(c, [[x, y], polar(radius - 3, needle, x, y)], '#b02820', 1.2);
  disc(c, x, y, 1, INK);
}
