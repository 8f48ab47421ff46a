// One frame of each steam-age effect, round the origin and towards +x. `t` runs from 0 to 1.
import { easeOut, hump, phase } from '../../motion/easing.ts';
import {
  alpha,
  clipped,
  halo,
  INK,
  line,
  linear,
  mix,
  ngon,
  poly,
  raised,
  seeded,
  shape,
  times,
  type Context,
  type XY,
} from '../brush.ts';
import { drawSparks } from './gunfire.ts';
import { drawPuff } from './marks.ts';

export const AETHER = '#5ff0e0';

export function drawBolt(c: Context, t: number, length: number, seed: number): void {
  const random = seeded(seed + Math.floor(t * 6));
  const head = length * phase(t, -0.05, 0.25);
  const life = 1 - phase(t, 0.5, 1);
  const kinks = Math.max(3, Math.ceil(head / 15));
  halo(c, 0, 0, 30, AETHER, 0.8 * life);
  halo(c, head, 0, 42, AETHER, 0.8 * life);
  times(3, (strand) => {
    const points = Array.from({ length: kinks + 1 }, (_, i): XY => [
      (head * i) / kinks,
      i % kinks === 0 ? 0 : (random() - 0.5) * (strand ? 28 : 13),
    ]);
    if (strand === 0) line(c, points, alpha(AETHER, 0.3 * life), 11);
    line(c, points, alpha(strand ? AETHER : '#ffffff', life), strand ? 1.3 : 3);
  });
}

/** Puffs that leave the origin one after another, and widen on their way. */
function drawStream(
  t: number,
  length: number,
  spread: number,
  seed: number,
  puff: (x: number, y: number, age: number) => void,
): void {
  const random = seeded(seed);
  const count = Math.min(70, 24 + Math.ceil(length / 6));
  times(count, (i) => {
    const age = (t - (i / count) * 0.55) / 0.45;
    const aside = (random() - 0.5) * spread;
    if (age > 0 && age < 1) puff(length * (1 - (1 - age) ** 1.5), aside * age, age);
  });
}

export function drawFlame(c: Context, t: number, length: number, seed: number): void {
  halo(c, length * 0.6, 0, 40 + length * 0.5, '#ff7a20', 0.4 * hump(t));
  drawStream(t, length + 14, 38, seed, (x, y, age) =>
    drawPuff(c, x, y, 7 + age * 22, mix('#ff9a28', '#c8280c', age), 0.9 * (1 - age ** 4)),
  );
  drawStream(t, length, 22, seed, (x, y, age) => halo(c, x, y, 7 + age * 15, '#ffe27a', 0.8 * (1 - age * age)));
}

export function drawSteamJet(c: Context, t: number, length: number, seed: number): void {
  drawStream(t, length, 44, seed, (x, y, age) => {
    const strength = 1 - age ** 3;
    drawPuff(c, x + 2, y + 4, 9 + age * 27, '#8fa6b8', 0.2 * strength);
    drawPuff(c, x, y, 8 + age * 26, '#ffffff', 0.65 * strength);
  });
}

export function drawThump(c: Context, t: number, seed: number): void {
  drawSparks(c, t, seed, '#ffd890');
  const size = 0.5 + easeOut(t) * 0.7;
  const star = ngon(16, 28 * size).map(([x, y], i): XY => (i % 2 ? [x * 0.45, y * 0.45] : [x, y]));
  c.globalAlpha = 1 - phase(t, 0.3, 0.8);
  poly(c, star, '#fff8e4', '#ffb040', 2.5);
}

export function drawClash(c: Context, t: number, seed: number): void {
  drawSparks(c, t, seed, '#ffd452');
  drawSparks(c, t * 0.8, seed + 1, '#ffffff');
  c.globalAlpha = 1 - phase(t, 0.3, 0.9);
  c.rotate(0.6 + t * 0.4);
  shape(c, 'M-34 0Q-2 -2 0 -34Q2 -2 34 0Q2 2 0 34Q-2 2 -34 0Z', '#ffffff');
}

/** On its side, having turned through `turn` radians. */
export function drawRollingBarrel(c: Context, turn: number): void {
  const outline = 'M-15 -24Q-26 0 -15 24H15Q26 0 15 -24Z';
  raised(c, 7, () => shape(c, outline, INK));
  const body = shape(c, outline, linear(c, -20, 0, 20, 0, '#5a3618', '#c08a4c', '#a06c38', '#4a2c14'));
  clipped(c, body, () => {
    times(12, (stave) => {
      const angle = turn + (stave * Math.PI) / 6;
      const x = Math.sin(angle);
      if (Math.cos(angle) > 0) shape(c, `M${15 * x} -24Q${26 * x} 0 ${15 * x} 24`, null, '#2c180aaa', 1.2);
    });
    shape(
      c,
      'M-22 -19H22M-22 -9H22M-22 9H22M-22 19H22',
      null,
      linear(c, -20, 0, 20, 0, '#23262c', '#9aa2a8', '#23262c'),
      3,
    );
  });
  shape(c, outline, null, INK, 1.6);
}
