// Smoke and steam.
import { alpha, disc, polar, radial, seeded, times, type Context } from '../brush.ts';

export function drawPuff(c: Context, x: number, y: number, radius: number, colour: string, strength: number): void {
  if (radius <= 0 || strength < 0.005) return;
  disc(
    c,
    x,
    y,
    radius,
    radial(c, x, y, radius, alpha(colour, strength), alpha(colour, strength * 0.65), alpha(colour, 0)),
  );
}

/** One square's steam: whiter and rounder than smoke. */
export function drawSteamCloud(c: Context, shape: number): void {
  const random = seeded(shape + 1);
  drawPuff(c, 0, 0, 58, '#f4fbff', 0.55);
  times(9, (i) => {
    const [x, y] = polar(12 + random() * 20, i * 0.7 + random());
    const radius = 16 + random() * 11;
    drawPuff(c, x + 3, y + 5, radius, '#b4cad8', 0.12);
    drawPuff(c, x, y, radius, '#ffffff', 0.55);
  });
}

/** One square's smoke. It overlaps its neighbours', and all of them together stay thin enough to see through. */
export function drawCloud(c: Context, shape: number): void {
  const random = seeded(shape + 1);
  drawPuff(c, 3, 5, 60, '#a9b2bc', 0.3);
  times(9, (i) => {
    const [x, y] = polar(14 + random() * 20, i * 0.7 + random());
    const radius = 17 + random() * 11;
    drawPuff(c, x + 3, y + 4, radius, '#59616c', 0.13);
    drawPuff(c, x, y, radius, '#eef1f4', 0.3);
  });
}
