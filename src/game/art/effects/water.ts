// One frame of something striking the sea or the soil, round the origin. `t` runs from 0 to 1.
import { easeOut, hump, phase } from '../../motion/easing.ts';
import { alpha, disc, oval, polar, seeded, TAU, times, type Context } from '../brush.ts';
import { drawPuff } from './marks.ts';

export const FOAM = '#f2fdff';

export function drawRipples(c: Context, t: number, radius: number): void {
  times(3, (i) => {
    const age = phase(t, i * 0.14, 1);
    if (age > 0) disc(c, 0, 0, radius * easeOut(age), null, alpha(FOAM, 0.7 * (1 - age)), 2 + 6 * (1 - age));
  });
}

/** A column of water or earth that rises up the screen and falls back. */
export function drawSpout(c: Context, t: number, radius: number, wet: boolean, seed: number): void {
  const random = seeded(seed);
  const [spray, drops] = wet ? [FOAM, FOAM] : ['#cdb88c', '#33261a'];
  const height = hump(Math.min(1, easeOut(t) * 0.5 + t * 0.5)) * radius * 1.7;
  if (wet) drawRipples(c, t, radius * 1.3);
  drawPuff(c, 0, 0, radius * (0.4 + t * 0.5), wet ? '#aeeef0' : '#2a2014', 0.7 * (1 - t));
  times(9, (i) => {
    const aside = (random() - 0.5) * radius * (0.25 + t * 0.6);
    drawPuff(c, aside, (-height * i) / 8, radius * (0.42 - i * 0.025), spray, 0.9 * (1 - t * t));
  });
  times(16, () => {
    const [x, y] = polar(radius * t * (0.4 + random()), random() * TAU);
    disc(c, x, y - height * random(), 2 + random() * 3, alpha(drops, 1 - t * t));
  });
}

/** Air boiling up along a hull that lies along x. */
export function drawBubbles(c: Context, t: number, length: number, beam: number, seed: number): void {
  const random = seeded(seed);
  oval(c, 0, 0, length * (0.5 + t * 0.2), beam * (0.55 + t * 0.7), null, alpha(FOAM, 0.6 * hump(t) * (1 - t)), 6);
  times(36, () => {
    const [x, y, start] = [(random() - 0.5) * length, (random() - 0.5) * beam * 1.4, random() * 0.6];
    const age = phase(t, start, start + 0.4);
    disc(c, x, y, 3 + age * 9, alpha(FOAM, 0.35 * hump(age)), alpha(FOAM, 0.8 * hump(age)), 2);
  });
}

/** A torpedo `head` units out along x, and the track that it leaves. */
export function drawTorpedoRun(c: Context, head: number, running: boolean, strength: number): void {
  const random = seeded(3);
  for (let x = 0; x < head; x += 7) {
    const age = Math.min(1, (head - x) / 520);
    const aside = (random() - 0.5) * (5 + age * 26);
    oval(c, x, aside, 8, 2.5 + random() * 2, alpha(FOAM, 0.8 * (1 - age) * strength));
  }
  if (running) oval(c, head + 14, 0, 22, 6, '#d9a05a', '#081e28', 2.5);
}
