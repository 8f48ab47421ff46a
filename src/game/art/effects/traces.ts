// What a fight leaves on the ground, round the origin. Whatever flew, flew towards +x.
import {
  alpha,
  at,
  box,
  type Context,
  disc,
  line,
  ngon,
  oval,
  polar,
  poly,
  seeded,
  shade,
  TAU,
  times,
} from '../brush.ts';
import { easeOut, phase } from '../../motion/easing.ts';
import type { Random } from '../noise.ts';
import { drawPuff } from './marks.ts';

export const FLUIDS = { blood: '#7a1014', oil: '#0c0d12', ichor: '#7fa81e' } as const;

export type Fluid = keyof typeof FLUIDS;

export const TRACE_REACH = 60;

export function drawScorch(c: Context, random: Random): void {
  drawPuff(c, 0, 0, 46, '#14100c', 0.62);
  times(44, () => {
    const angle = random() * TAU;
    line(c, [polar(8 + random() * 10, angle), polar(26 + random() * 30, angle)], '#100c0a30', 1 + random() * 3);
  });
  times(30, () => disc(c, ...polar(12 + random() * 42, random() * TAU), 0.6 + random() * 1.4, '#0c0a0888'));
  drawPuff(c, 0, 0, 17, '#060505', 0.6);
  drawChips(c, random, 12, 50, TAU);
}

function drawChips(c: Context, random: Random, count: number, reach: number, fan: number): void {
  times(count, (i) =>
    at(c, ...polar(reach * (0.35 + random() * 0.65), (random() - 0.5) * fan), random() * TAU, () =>
      poly(c, ngon(3 + (i % 2), 1.4 + random() * 1.4), '#9a8e7cb0', '#14100c99', 0.6),
    ),
  );
}

export function drawScar(c: Context, random: Random): void {
  oval(c, 5, 0, 12, 5, '#c8bca030');
  oval(c, 2, 0, 7.5, 3, '#14100c80');
  disc(c, 0, 0, 2.8, '#080606d0', '#d8ccb060', 0.8);
  drawChips(c, random, 4, 22, 1.5);
}

export function drawCasing(c: Context): void {
  box(c, -3.4, -1.3, 6.8, 2.6, 0.8, '#d2a648', '#1c140880', 0.8);
  box(c, -2.6, -0.8, 4.6, 0.8, 0, '#fff0b8');
}

/** Blots that run together, with a wet gleam. */
export function drawPool(c: Context, random: Random, colour: string, radius = 24): void {
  const blots = new Path2D();
  times(8, () => {
    const [x, y] = polar(radius * 0.7 * random(), random() * TAU);
    const size = radius * (0.3 + random() * 0.3);
    blots.moveTo(x + size, y);
    blots.arc(x, y, size, 0, TAU);
  });
  c.fillStyle = alpha(colour, 0.72);
  c.fill(blots);
  oval(c, -radius * 0.2, -radius * 0.2, radius * 0.26, radius * 0.12, alpha(shade(colour, 0.5), 0.3));
}

export function drawSpatter(c: Context, random: Random, colour: string): void {
  drawPool(c, random, colour, 11);
  times(14, () => {
    const far = random();
    const size = 3 - far * 2;
    at(c, 0, 0, (random() - 0.5) * 1.2, () => oval(c, 9 + far * 32, 0, size * 1.7, size, alpha(colour, 0.75)));
  });
}

/** One frame of the drops and scraps that a hit throws out. */
export function drawSpray(c: Context, t: number, seed: number, colour: string): void {
  const random = seeded(seed);
  c.globalAlpha = 1 - phase(t, 0.6, 1);
  times(12, (i) => {
    const place = polar(8 + easeOut(t) * (18 + random() * 40), (random() - 0.5) * 1.3);
    disc(c, ...place, (1.6 + random() * 2) * (1 - t * 0.4), i % 4 ? shade(colour, 0.2) : '#c8bca0');
  });
}
