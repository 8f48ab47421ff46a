// One frame of each futuristic shot, from the origin to `length` along +x. Each has a shape of its own: a ruled line,
// a wave, spreading arcs, needles, and a string of drops.
import { hump, phase } from '../../motion/easing.ts';
import { alpha, arc, at, type Context, halo, INK, line, oval, seeded, shape, times, type XY } from '../brush.ts';
import { ACID, ARC_BLUE, LASER_RED } from '../circuitry.ts';

export type RayPainter = (c: Context, t: number, length: number, seed: number) => void;

export const SOUND = '#e8dcff';

export const drawLaser: RayPainter = (c, t, length) => {
  const life = 1 - phase(t, 0.55, 1);
  const beam = `M0 0H${length * phase(t, -0.03, 0.12)}`;
  shape(c, beam, null, alpha(LASER_RED, 0.22 * life), 15);
  shape(c, beam, null, alpha(LASER_RED, life), 1 + 5 * life);
  shape(c, beam, null, alpha('#ffffff', life), 2.2 * life + 0.1);
  for (const x of t > 0.12 ? [0, length] : [0]) halo(c, x, 0, 30, LASER_RED, life);
};

export const drawMicrowave: RayPainter = (c, t, length) => {
  const life = 1 - phase(t, 0.65, 1);
  const head = length * phase(t, -0.03, 0.35);
  const steps = Math.min(400, Math.ceil(head / 3) + 1);
  shape(c, `M0 0H${head}`, null, alpha(ARC_BLUE, 0.16 * life), 28);
  for (const side of [-1, 1]) {
    const wave = Array.from({ length: steps + 1 }, (_, i): XY => {
      const x = (head * i) / steps;
      return [x, side * Math.sin(x / 8 - t * 22) * Math.min(12, x / 2, 3 + (length - x) / 3)];
    });
    line(c, wave, alpha('#4c84ff', 0.7 * life), 5);
    line(c, wave, alpha(side > 0 ? '#ffffff' : ARC_BLUE, life), 2);
  }
  halo(c, head, 0, 32, ARC_BLUE, 0.7 * life);
};

export const drawSoundWaves: RayPainter = (c, t, length) => {
  times(6, (i) => {
    const age = (t - i * 0.08) / 0.6;
    if (age <= 0 || age >= 1) return;
    const radius = 14 + age * 32;
    const strength = 1 - age ** 6;
    arc(c, length * age - radius, 0, radius, -0.85, 0.85, alpha('#5830a8', 0.5 * strength), 9);
    arc(c, length * age - radius, 0, radius, -0.85, 0.85, alpha(SOUND, strength), 4.2 - i * 0.4);
  });
};

export const drawDarts: RayPainter = (c, t, length) => {
  [0, -7, 7].forEach((aside, i) => {
    const age = (t - i * 0.16) / 0.58;
    if (age <= 0 || age >= 1) return;
    at(c, length * age, aside * age, 0, () => {
      shape(c, `M${-Math.min(70, length * age)} 0H0`, null, '#ffffff44', 1.4);
      shape(c, 'M6 0L-14 -2.6L-23 -6.5L-20 0L-23 6.5L-14 2.6Z', '#fff4dc', INK, 1.2);
    });
  });
};

export const drawAcid: RayPainter = (c, t, length, seed) => {
  const random = seeded(seed);
  times(20, (i) => {
    const age = (t - i * 0.016) / 0.42;
    const [aside, size, short] = [random() * 2 - 1, 2.4 + random() * 4, random() * 30 - 18];
    if (age <= 0) return;
    const flown = Math.min(1, age);
    const [x, y] = [(length + short) * flown, aside * (20 * flown + 8 * hump(flown))];
    if (age >= 1) oval(c, x, y, size * 1.5, size * 1.5, alpha(ACID, 0.8 * (1 - phase(t, 0.7, 1))));
    else {
      oval(c, x, y, size * 1.6, size, ACID, '#2c4408', 1.2);
      oval(c, x + size * 0.4, y - size * 0.3, size * 0.5, size * 0.3, '#ffffff');
    }
  });
};
