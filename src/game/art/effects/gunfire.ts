// One frame of each small effect, round the origin and towards +x. `t` runs from 0 to 1.
import { easeOut } from '../../motion/easing.ts';
import {
  alpha,
  box,
  disc,
  halo,
  INK,
  line,
  linear,
  polar,
  poly,
  seeded,
  shape,
  times,
  type Context,
} from '../brush.ts';
import { drawPuff } from './marks.ts';

export function drawMuzzleFlash(c: Context, t: number): void {
  halo(c, 8, 0, 46, '#ffb040', 0.8 * (1 - t));
  c.scale(1.15 - t * 0.5, 1.15 - t * 0.5);
  const flame = 'M-2 0L6 -13L9 -5L20 -9L17 -3L34 0L17 3L20 9L9 5L6 13Z';
  shape(c, flame, '#ffc24a');
  c.scale(0.62, 0.55);
  shape(c, flame, '#fffbe8');
}

/** The streak behind a bullet that is `head` units out from the origin. */
export function drawTracer(c: Context, head: number, length: number, width: number): void {
  const tail = Math.max(0, head - length);
  line(
    c,
    [
      [tail, 0],
      [head, 0],
    ],
    linear(c, tail, 0, head, 0, '#ff902000', '#ffa03088'),
    width * 3,
  );
  line(
    c,
    [
      [tail, 0],
      [head, 0],
    ],
    linear(c, tail, 0, head, 0, '#ffd06000', '#ffe9a0', '#ffffff'),
    width,
  );
}

export function drawDust(c: Context, t: number, seed: number): void {
  const random = seeded(seed);
  const out = easeOut(t);
  times(4, () =>
    drawPuff(c, ...polar(out * 18 * random(), random() * 3 - 1.5), 7 + out * 13, '#d6c6a2', 0.55 * (1 - t)),
  );
  times(6, () => disc(c, ...polar(out * (12 + random() * 24), random() * 2.4 - 1.2), 2.2 * (1 - t), '#3a2e22'));
}

export function drawSparks(c: Context, t: number, seed: number, colour: string): void {
  const random = seeded(seed);
  const out = easeOut(t);
  halo(c, 0, 0, 34, colour, 0.7 * (1 - out));
  times(11, (i) => {
    const angle = i * 0.57 + random() * 0.5;
    const reach = 22 + random() * 26;
    line(c, [polar(4 + reach * t, angle), polar(10 + reach * out, angle)], alpha(colour, 1 - t * t), 3 * (1 - t) + 0.6);
  });
}

export function drawRocket(c: Context): void {
  halo(c, -14, 0, 30, '#ff9030', 0.9);
  shape(c, 'M-10 -4L-36 0L-10 4Z', '#ffe9a0');
  shape(c, 'M-13 -6L-7 -2.5H0L5 -5L16 0L5 5L0 2.5H-7L-13 6Z', '#c9cf9a', INK, 1.2);
}

export function drawThrown(c: Context, burning: boolean): void {
  if (burning) {
    halo(c, 10, 0, 22, '#ff8a2c', 0.9);
    box(c, -8, -4, 14, 8, 3, '#4f9c58', INK);
    poly(
      c,
      [
        [5, -3],
        [17, 0],
        [5, 3],
      ],
      '#ffd35a',
    );
    return;
  }
  box(c, 3, -2.2, 7, 4.4, 1, '#c9d0d6', INK, 1);
  disc(c, 0, 0, 6.5, '#8fa252', INK);
  shape(c, 'M-5 0H5M0 -5V5', null, '#0b0f1488', 1);
}

/** A crescent that sweeps across the origin and thins away. */
export function drawSlash(c: Context, t: number, colour: string, width: number): void {
  const tip = -30 + 60 * easeOut(Math.min(1, t * 2.2));
  const belly = (tip - 30) / 2;
  c.globalAlpha = Math.min(1, 2.5 * (1 - t));
  shape(
    c,
    `M-8 -30Q${10 + width * 2} ${belly} -8 ${tip}Q${10 - width * (1 - t)} ${belly} -8 -30Z`,
    '#ffffff',
    colour,
    1.6,
  );
}
