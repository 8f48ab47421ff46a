// What a vessel trails behind it, round the origin in drawing units.
import { alpha, at, box, halo, oval, polar, seeded, shape, TAU, times, type Context } from '../brush.ts';
import { drawPuff } from './marks.ts';
import { FOAM } from './water.ts';

/** A wake is a chain of links this far apart. */
export const WAKE_LINK = 20;
export const PLUME_REACH = 230;
const TONGUE = 'M0 -30Q3 -17 10 -9Q17 8 0 12Q-16 8 -10 -8L-6 -3Q-8 -18 0 -30Z';

/** One link of a wake that runs towards −x. `age` is 0 at the bow and 1 where it has died away. */
export function drawFoam(c: Context, beam: number, age: number, seed: number): void {
  const random = seeded(seed);
  const life = 1 - age;
  const spread = beam * (Math.min(1, 0.2 + age * 6) * 0.56 + age * 0.8);
  const along = (): number => (random() - 0.5) * WAKE_LINK;
  drawPuff(c, 0, 0, beam * (0.45 + age * 0.55), '#8fe6e6', 0.2 * Math.sqrt(life));
  for (const side of [-1, 1]) {
    times(5, () =>
      at(c, along(), side * (spread - random() ** 2 * 14), -side * 0.3, () =>
        oval(c, 0, 0, 5 + random() * 11, 1 + random() * 1.6, alpha(FOAM, life * (0.25 + random() * 0.65))),
      ),
    );
  }
  times(13, () => {
    const aside = (random() + random() - 1) * beam * (0.35 + age * 0.3);
    oval(c, along(), aside, 3 + random() * 9, 1 + random() * 2, alpha(FOAM, Math.min(1, life * 1.6) * random() * 0.9));
  });
}

/** The same on land: two ruts under a cloud of dust. */
export function drawRuts(c: Context, beam: number, age: number, seed: number): void {
  const random = seeded(seed);
  const life = Math.min(1, (1 - age) * 1.7);
  if (age < 0.12) return;
  for (const side of [-1, 1]) {
    const top = side * beam * 0.36 - beam * 0.1;
    box(c, -WAKE_LINK / 2, top, WAKE_LINK, beam * 0.2, 0, alpha('#2a2010', 0.3 * life));
    for (const x of [-8, 2]) box(c, x, top, 5, beam * 0.2, 1, alpha('#1c1408', 0.5 * life));
  }
  times(3, () =>
    drawPuff(c, 0, (random() - 0.5) * beam * (0.7 + age), beam * (0.22 + age * 0.45), '#e0cfa4', 0.2 * life),
  );
}

export function drawFire(c: Context, seed: number): void {
  const random = seeded(seed + 5);
  drawPuff(c, 0, 4, 30, '#140c08', 0.7);
  halo(c, 0, 0, 62, '#ff6a20', 0.6);
  for (const [colour, scale] of [
    ['#e2481a', 1.25],
    ['#ffa22e', 0.9],
    ['#fff0b0', 0.5],
  ] as const) {
    times(3, (i) => at(c, (i - 1) * 11 * scale, random() * 8, 0.1 + i * 0.25, () => shape(c, TONGUE, colour), scale));
  }
}

/** Black smoke, blown up and to the right like that of a blast. */
export function drawPlume(c: Context): void {
  const random = seeded(7);
  times(22, (i) => {
    const age = i / 22;
    const [x, y] = polar(14 + age * 160, -0.85 + (random() - 0.5) * 0.4);
    drawPuff(c, x, y, 20 + age * 38, '#1c1a1c', 0.5 * Math.min(1, age * 4) * (1 - age));
    drawPuff(c, x - 5, y - 7, 12 + age * 26, '#b4b0ac', 0.6 * Math.min(1, age * 3) * (1 - age));
  });
}

/** Oil or soot, and loose planks, round a wreck that lies along x. */
export function drawSlick(c: Context, length: number): void {
  const random = seeded(9);
  times(7, (i) => drawPuff(c, (i / 6 - 0.5) * length * 0.7, (random() - 0.5) * 24, length * 0.24, '#06080c', 0.16));
  times(14, () =>
    at(c, (random() - 0.5) * length, (random() - 0.5) * length * 0.55, random() * TAU, () =>
      box(c, 0, 0, 6 + random() * 11, 3.4, 1, '#a8865499'),
    ),
  );
}
