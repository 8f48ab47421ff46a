// One frame of each part of a blast, round the origin. `t` runs from 0 to 1 and radii are in drawing units.
import { easeOut, hump, phase } from '../../motion/easing.ts';
import {
  alpha,
  at,
  disc,
  halo,
  line,
  mix,
  ngon,
  polar,
  poly,
  radial,
  seeded,
  TAU,
  times,
  type Context,
} from '../brush.ts';
import { drawPuff } from './marks.ts';

export function drawFlash(c: Context, t: number, radius: number): void {
  halo(c, 0, 0, radius * 2.2, '#ffe2a0', 0.95 * (1 - t));
}

export function drawShockwave(c: Context, t: number, radius: number, colour: string): void {
  disc(c, 0, 0, radius * easeOut(t), alpha(colour, 0.1 * (1 - t)), alpha(colour, 0.85 * (1 - t)), 1.5 + 7 * (1 - t));
}

export function drawFireball(c: Context, t: number, radius: number, seed: number): void {
  const random = seeded(seed);
  const out = easeOut(phase(t, 0, 0.5));
  const billows = Array.from({ length: 14 }, (_, i) => {
    const [x, y] = polar(radius * out * (0.68 - i * 0.042), i * 2.4 + random());
    return {
      x,
      y,
      size: radius * (0.36 + random() * 0.22) * (0.35 + out * 0.65),
      heat: 1 - phase(t, 0.08 + i * 0.02, 0.5 + i * 0.035),
    };
  });
  halo(c, 0, 0, radius * 1.5, '#ff6a20', 0.6 * (1 - t));
  c.globalAlpha = 1 - phase(t, 0.55, 1);
  // Each billow has a sooty rim, which is what makes a ball of fire and not a glow.
  for (const { x, y, size, heat } of billows) {
    const core = mix('#6a3420', '#fff2b8', heat);
    const flame = mix('#40281e', '#ffb030', heat);
    const rim = mix('#2c2422', '#d8481a', heat);
    disc(c, x, y, size, radial(c, x, y, size, core, mix(core, flame, 0.6), flame, alpha(rim, 0.85), '#2a161000'));
  }
}

export function drawDebris(c: Context, t: number, radius: number, seed: number): void {
  const random = seeded(seed);
  const out = easeOut(t);
  c.globalAlpha = 1 - phase(t, 0.7, 1);
  times(30, (i) => {
    const angle = random() * TAU;
    const reach = radius * (0.35 + random() * 0.65);
    const size = (2 + random() * 3.5) * (1 + hump(t) * 0.5);
    if (i % 2)
      line(c, [polar(reach * out * (0.7 + t * 0.3), angle), polar(reach * out, angle)], '#ffd98a', 2.2 * (1 - t) + 0.4);
    else
      at(c, ...polar(reach * out * 0.8, angle), out * 9 + i, () =>
        poly(c, ngon(3 + (i % 3), size), '#2a221c', '#7a6a56', 0.8),
      );
  });
}

export function drawBlastSmoke(c: Context, t: number, radius: number, seed: number): void {
  const random = seeded(seed);
  const strength = 0.42 * phase(t, 0, 0.15) * (1 - t);
  times(9, (i) => {
    const [x, y] = polar(radius * (0.2 + random() * 0.5) * (0.6 + t * 0.6), random() * TAU);
    drawPuff(c, x + t * 26, y - t * 20, radius * (0.35 + t * 0.3), i % 2 ? '#34343a' : '#86847f', strength);
  });
}
