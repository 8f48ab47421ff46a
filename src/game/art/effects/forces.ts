// One frame of a hit by each form of attack, upright round the origin. Their outlines differ, so that colour is
// never needed: a cross, a starburst, flames, forked arcs and rings.
import { easeOut, hump, phase } from '../../motion/easing.ts';
import type { Force } from '../../stage.ts';
import { alpha, at, type Context, disc, halo, INK, line, polar, poly, seeded, shape, TAU, times } from '../brush.ts';
import type { XY } from '../brush.ts';
import { ARC_BLUE, LASER_RED } from '../circuitry.ts';
import { drawPuff } from './marks.ts';
import { SOUND } from './rays.ts';

type ForcePainter = (c: Context, t: number, seed: number) => void;

const swell = (t: number): number => easeOut(phase(t, 0, 0.25));

const drawGlint: ForcePainter = (c, t) => {
  const reach = 62 * swell(t) * (1 - t ** 3);
  halo(c, 0, 0, 48, LASER_RED, 0.9);
  const points = Array.from({ length: 8 }, (_, i) => polar(i % 2 ? reach * 0.11 : reach, (i * TAU) / 8 + 0.3));
  poly(c, points, '#ffffff', LASER_RED, 2.4);
  disc(c, 0, 0, 8 * (1 - t), '#ffffff');
};

const drawStarburst: ForcePainter = (c, t, seed) => {
  const random = seeded(seed);
  const points = Array.from({ length: 18 }, (_, i) => polar(i % 2 ? 15 : 26 + random() * 14, (i * TAU) / 18));
  const size = swell(t) * (1 - phase(t, 0.55, 1)) + 0.01;
  at(c, 0, 0, 0, () => poly(c, points, '#ffd452', INK, 2), size);
  at(c, 0, 0, 0, () => poly(c, points, '#ffffff'), size * 0.55);
  times(8, (i) => {
    const shard = polar(24 + easeOut(t) * (18 + random() * 20), i * 0.8 + random());
    at(c, ...shard, t * 8 + i, () => shape(c, 'M-4 -3L5 0L-2 4Z', '#dfe3e6', INK, 1));
  });
};

export const TONGUE = 'M0 0C-13 -2 -11 -15 -5 -22Q-3 -17 -1 -17Q-2 -28 4 -36C5 -24 17 -4 0 0Z';

const drawFlames: ForcePainter = (c, t) => {
  halo(c, 0, 0, 58, '#ff7a20', 0.8);
  times(3, (i) => drawPuff(c, i * 16 - 16, -22 - t * 34, 12 + t * 10, '#201c1c', 0.5 * t));
  [-11, 12, -22, 22, 0].forEach((x, i) => {
    const size = swell(t) * (1.2 - Math.abs(x) / 50 + Math.sin(t * 16 + i * 2) * 0.12) + 0.01;
    const y = (i < 2 ? 4 : 22) - Math.abs(x) * 0.3 - t * 12;
    at(c, x, y, x / 90, () => shape(c, TONGUE, '#ff7a24', '#a82008', 1.4), size);
    at(c, x, y - 2, x / 90, () => shape(c, TONGUE, '#ffec98'), size * 0.55);
  });
};

const drawArcs: ForcePainter = (c, t, seed) => {
  const random = seeded(seed + Math.floor(t * 5));
  halo(c, 0, 0, 52, '#4c84ff', 0.7);
  times(6, (i) => {
    const angle = (i * TAU) / 6 + random() * 0.5;
    const fork = [6, 20, 24, 37, 40, 54].map((radius, kink): XY =>
      polar(radius, angle + ((kink % 2 ? 1 : -1) * (3 + random() * 5)) / radius),
    );
    line(c, fork, '#1c3cb8', 6);
    line(c, fork, ARC_BLUE, 3.6);
    line(c, fork, '#ffffff', 1.6);
  });
};

const drawRings: ForcePainter = (c, t) => {
  times(4, (i) => {
    const age = phase(t, i * 0.11, 0.65 + i * 0.11);
    if (age === 0 || age === 1) return;
    disc(c, 0, 0, 8 + age * 54, null, alpha('#5830a8', 0.6 * (1 - age)), 8);
    disc(c, 0, 0, 8 + age * 54, null, alpha(SOUND, 1 - age ** 3), 3.4);
  });
};

export const FORCE_ART: Readonly<Record<Force, ForcePainter>> = {
  laser: drawGlint,
  impact: drawStarburst,
  thermal: drawFlames,
  electric: drawArcs,
  sonic: drawRings,
};

/** A ring that closes on an arriving figure, under a shaft of light. */
export function drawArrival(c: Context, t: number, colour: string): void {
  const strength = hump(t);
  halo(c, 0, 0, 70, colour, 0.8 * strength);
  for (const far of [50, 24]) disc(c, 0, 0, 31 + far * (1 - easeOut(t)), null, alpha(colour, strength), 3);
  times(9, (i) => {
    const x = i * 6.5 - 26;
    const foot = Math.sqrt(28 ** 2 - x * x) - ((i * 37) % 5) * 16 * (1 - t);
    shape(c, `M${x} ${foot}v${-70 * (1 - t) - 8}`, null, alpha(i % 2 ? colour : '#ffffff', 0.8 * strength), 2);
  });
}

/** The rush of a shove, along +x. */
export function drawPush(c: Context, t: number, colour: string): void {
  times(3, (i) => {
    const x = easeOut(t) * 30 + i * 11 - 36;
    shape(c, `M${x} -17l12 17l-12 17`, null, alpha(INK, 0.6 * (1 - t * t)), 7);
    shape(c, `M${x} -17l12 17l-12 17`, null, alpha(colour, 1 - t * t), 3.6);
  });
}
