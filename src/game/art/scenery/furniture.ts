import type { Square } from '../../../rules/board/square.ts';
import {
  at,
  box,
  type Context,
  disc,
  dome,
  INK,
  linear,
  mid,
  poly,
  raised,
  shade,
  shape,
  TAU,
  times,
} from '../brush.ts';
import { pick } from '../noise.ts';
import type { Site } from './site.ts';
import { sprite } from './sprites.ts';

const SPINES = ['#a84034', '#3c6c88', '#4c7c46', '#cfa24c', '#744c7c', '#d9c9a0'] as const;

/** Two shelves back to back, filling the square. Odd variants run down the map. */
const bookshelf = sprite(60, (c, random, variant) => {
  at(c, 0, 0, (variant % 2) * (TAU / 4), () => {
    raised(c, 15, () => box(c, -31.5, -29, 63, 58, 2, '#6b4224', INK), 0.7);
    for (const turn of [0, TAU / 2]) {
      at(c, 0, 0, turn, () => {
        box(c, -28, 5, 56, 21, 0, '#1b110a');
        for (let x = -27; x < 23;) {
          const width = Math.min(3.5 + random() * 3.5, 27 - x);
          const height = 14 + random() * 6;
          box(c, x, 5, width, height, 1, pick(SPINES, random));
          box(c, x, height, width, 1.3, 0, '#f2d68ccc');
          x += width + 0.5;
        }
      });
    }
    box(c, -31, -6, 62, 12, 1, '#a06c38', '#00000088', 1);
  });
});

export function paintBookshelf(c: Context, site: Site, { x, y }: Square, variant: number): void {
  const down = site.letter(x, y - 1) === 'k' || site.letter(x, y + 1) === 'k';
  bookshelf(c, mid(x), mid(y), Number(down) + (variant % 2) * 2);
}

export function drawChart(c: Context): void {
  box(c, -20, -14, 40, 28, 0, '#2f5f94', '#0b0f1466', 1);
  for (const radius of [9, 4]) disc(c, -7, 0, radius, null, '#d8ecff', 0.9);
  shape(c, 'M-18 0h22M-7 -12v24M7 -9h10v8h-10zM7 4h10M7 8h7', null, '#d8ecffbb', 0.8);
}

function drawRadio(c: Context): void {
  raised(c, 3, () => box(c, -21, -16, 28, 17, 2, '#566048', INK));
  box(c, -18, -13, 13, 6, 1, '#f0cc78');
  for (const x of [-15, -8, 1]) dome(c, x, -3, 2.2, '#c4c8c4');
  at(c, 11, 8, 0.3, () => {
    box(c, -6, -8, 12, 16, 0, '#e6dfc8', '#0b0f1444', 0.8);
    times(4, (i) => box(c, -4, i * 3 - 5, 8, 0.8, 0, '#55504a'));
  });
  dome(c, -12, 11, 4, '#3f9a68');
}

/** One square of desk, so that a blast can take half of one. Odd variants run down the map. */
export const desk = sprite(52, (c, _random, variant) => {
  at(c, 0, 0, (variant % 2) * (TAU / 4), () => {
    raised(c, 7, () => box(c, -31, -24, 62, 48, 2, '#7c5029', INK));
    box(c, -28, -21, 56, 42, 1, linear(c, -28, -21, 28, 21, '#b47e48', '#96663a'), '#ffffff22', 1);
    at(c, 0, 0, -0.08, variant < 2 ? drawChart : drawRadio);
  });
});

function drawTruck(c: Context, colour: string): void {
  const curved = (tone: string): CanvasGradient =>
    linear(c, 0, -32, 0, 32, shade(tone, -0.35), shade(tone, 0.25), tone, shade(tone, -0.45));
  for (const x of [-66, -36, 58]) for (const y of [-35, 23]) box(c, x - 13, y, 26, 12, 4, '#17191c', INK);
  raised(c, 15, () => box(c, -92, -29, 182, 58, 8, '#20241e'), 0.7);
  box(c, 88, -27, 6, 54, 2, '#565a5c', INK);
  box(c, 42, -30, 40, 60, 9, shade(colour, -0.3), INK);
  box(c, 50, -20, 40, 40, 7, curved(colour), INK);
  times(5, (i) => box(c, 64 + i * 4, -11, 1.6, 22, 0, '#00000055'));
  poly(
    c,
    [
      [44, -26],
      [57, -21],
      [57, 21],
      [44, 26],
    ],
    linear(c, 0, -25, 0, 25, '#1e3444', '#9fcde0', '#27485c', '#1e3444'),
    INK,
  );
  box(c, 18, -27, 30, 54, 5, curved(colour), INK);
  dome(c, 32, 0, 8, colour);
  box(c, -93, -31, 108, 62, 6, curved('#98926a'), INK);
  times(4, (i) => {
    const x = -91 + i * 26;
    box(c, x, -30, 26, 60, 0, linear(c, x, 0, x + 26, 0, '#ffffff24', '#00000030', '#00000008'));
    for (const y of [-30, 24]) box(c, x + 12, y, 2.4, 6, 0, '#3a301c');
  });
  box(c, -58, -16, 17, 13, 1, '#5c624466', '#2c281855', 0.8);
  for (const y of [-24, 24]) box(c, 78, y - 4, 5, 8, 2, '#fff3c4', INK, 1);
}

/** Three squares by one. The variant is the number of quarter turns from facing east. */
export const truck = sprite(124, (c, _random, variant) => {
  at(c, 0, 0, (variant * TAU) / 4, () => drawTruck(c, variant < 2 ? '#6c7c4c' : '#62767c'));
});
