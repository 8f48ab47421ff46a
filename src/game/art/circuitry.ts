// The materials and small parts of the electronic age, shared by figures, scenery and fixtures.
import { box, clipped, type Context, disc, glowing, INK, linear, shade, shape, times } from './brush.ts';

export const CHROME = '#c4d2dc';
export const GRAPHITE = '#2a343c';
export const PHOSPHOR = '#5cf2a6';
export const LASER_RED = '#ff3b4e';
export const ARC_BLUE = '#8cc4ff';
export const HAZARD = '#e8bc34';
export const ACID = '#c4f23c';
export const ALIEN_GLOW = '#ff6ad8';

/** Airbrushed chrome: sky above a hard dark horizon, and ground below it. */
export function chrome(c: Context, x0: number, y0: number, x1: number, y1: number, metal = CHROME): CanvasGradient {
  const tones = [0.8, 0.5, 0.15, -0.42, 0.3, -0.25].map((amount) => shade(metal, amount));
  return linear(c, x0, y0, x1, y1, ...tones);
}

/** A lit line along an SVG path, with a white-hot core. */
export function neon(c: Context, svg: string, colour: string, width: number): void {
  glowing(c, colour, width * 2.5, () => shape(c, svg, null, colour, width));
  shape(c, svg, null, shade(colour, 0.75), width * 0.36);
}

export function drawDiode(c: Context, x: number, y: number, radius: number, colour: string): void {
  glowing(c, colour, radius * 3, () => disc(c, x, y, radius, colour));
  disc(c, x, y, radius * 0.45, shade(colour, 0.8));
}

export function drawHazardStripes(c: Context, x: number, y: number, width: number, height: number): void {
  clipped(c, box(c, x, y, width, height, 0, HAZARD), () => {
    for (let u = x - height; u < x + width; u += 16)
      shape(c, `M${u} ${y + height}l${height} ${-height}h8l${-height} ${height}z`, '#181c20');
  });
}

/** A monochrome screen with lines of type. */
export function drawScreen(c: Context, x: number, y: number, width: number, height: number, colour: string): void {
  box(
    c,
    x,
    y,
    width,
    height,
    2.5,
    linear(c, x, y, x, y + height, shade(colour, -0.62), shade(colour, -0.88)),
    INK,
    1.2,
  );
  glowing(c, colour, 3, () =>
    times(Math.floor((height - 3) / 3.6), (row) => {
      const share = 0.35 + ((row * 5 + 3) % 7) / 11;
      box(c, x + 2.5, y + 2.6 + row * 3.6, (width - 5) * share, 1.4, 0, colour);
    }),
  );
}
