// Small marks that ground and props share.
import {
  alpha,
  at,
  type Context,
  disc,
  line,
  ngon,
  polar,
  poly,
  radial,
  shade,
  TAU,
  times,
  type XY,
} from '../brush.ts';
import type { Random } from '../noise.ts';
import { TILE } from './sprites.ts';

export function drawStain(c: Context, x: number, y: number, radius: number, colour: string, strength: number): void {
  disc(
    c,
    x,
    y,
    radius,
    radial(c, x, y, radius, alpha(colour, strength), alpha(colour, strength * 0.7), alpha(colour, 0)),
  );
}

export function drawStone(c: Context, x: number, y: number, radius: number, random: Random, colour = '#9a978c'): void {
  const corners = ngon(6, radius, random() * TAU).map(([u, v]): XY => [
    u * (0.7 + random() * 0.4),
    v * (0.7 + random() * 0.4),
  ]);
  at(c, x + radius * 0.25, y + radius * 0.35, 0, () => poly(c, corners, '#080c1477'), 1.1);
  at(c, x, y, 0, () => poly(c, corners, shade(colour, -0.1 - random() * 0.3)));
  at(c, x - radius * 0.15, y - radius * 0.2, 0, () => poly(c, corners, shade(colour, random() * 0.25)), 0.6);
}

export function drawCrack(c: Context, x: number, y: number, random: Random): void {
  let point: XY = [x, y];
  let angle = random() * TAU;
  const points = Array.from({ length: 7 }, () => {
    angle += random() * 1.6 - 0.8;
    point = polar(3 + random() * 7, angle, ...point);
    return point;
  });
  line(c, points, '#080a1050', 1.1);
}

/** Light and dark grit over a whole texture. */
export function drawGrain(c: Context, random: Random, count: number, strength: number): void {
  for (const colour of ['#fff8e4', '#080c18']) {
    c.fillStyle = alpha(colour, strength);
    times(count / 2, () => c.fillRect(random() * TILE, random() * TILE, 0.8 + random() * 1.4, 0.8 + random() * 1.4));
  }
}

/** Soft blotches over a whole texture, wrapped so that it repeats without a seam. */
export function drawMottle(c: Context, random: Random, colours: readonly string[], strength: number): void {
  for (const colour of colours) {
    times(12, () => {
      const [x, y, radius] = [random() * TILE, random() * TILE, 24 + random() * 50];
      for (const u of [x, x < TILE / 2 ? x + TILE : x - TILE]) {
        for (const v of [y, y < TILE / 2 ? y + TILE : y - TILE]) drawStain(c, u, v, radius, colour, strength);
      }
    });
  }
}
