// What each role wears, seen from above. At 43 px a square the hat and the pack are all that can be told apart.
import { arc, box, cased, disc, dome, INK, line, mix, oval, poly, raised, shade, shape, times } from '../brush.ts';
import { IRREGULARS } from './irregulars.ts';
import { drawBareHead, drawCross, drawHelmet, GOLD, type Outfit } from './outfit-parts.ts';

export const RIFLEMAN: Outfit = {
  build: 16,
  cloth: (uniform) => uniform,
  pack(c) {
    box(c, -18, -9, 12, 18, 3.5, '#8d8460', INK, 1.2);
    box(c, -20.5, -11, 5.5, 22, 2.7, '#b3a97e', INK, 1.1);
  },
  hat: (c, { cloth, trim }) => drawHelmet(c, shade(cloth, 0.08), trim),
};

export const MODERN_OUTFITS: Readonly<Record<string, Partial<Outfit>>> = {
  ...IRREGULARS,
  sergeant: {
    build: 17,
    pack(c) {
      box(c, -21, -9, 15, 18, 2.5, '#4c5340', INK, 1.2);
      shape(c, 'M-15 -6l3.5 6l-3.5 6M-19 -6l3.5 6l-3.5 6', null, GOLD, 1.9);
    },
    hat(c, dyes) {
      drawBareHead(c, dyes);
      oval(c, -1, 1.5, 8.4, 9.4, shade(dyes.trim, -0.2), INK, 1.2);
      oval(c, -2, 2, 5, 6, shade(dyes.trim, 0.12));
      dome(c, 4, -4, 2.4, GOLD);
    },
  },
  'machine-gunner': {
    build: 18.5,
    pack(c) {
      box(c, -20, -12, 13, 24, 2, '#66704c', INK, 1.2);
      times(6, (i) => box(c, -18, -10 + i * 3.5, 7, 2.4, 1, GOLD, INK, 0.5));
    },
    hat: (c, { cloth, trim }) => drawHelmet(c, shade(cloth, -0.25), trim),
  },
  marksman: {
    build: 14.5,
    cloth: (uniform) => mix(uniform, '#5c8040', 0.55),
    pack(c, { cloth }) {
      shape(
        c,
        'M-2 -16L-11 -18L-11 -14L-19 -13L-16 -8L-23 -5L-18 -1L-23 4L-17 7L-19 13L-11 13L-10 18L-2 16Z',
        shade(cloth, -0.15),
        INK,
        1.2,
      );
      times(9, (i) => oval(c, -11 - ((i * 5) % 7), i * 3 - 12, 2.6, 1.4, i % 2 ? '#c4c47c' : '#34502c'));
    },
    hat(c, { cloth, trim }) {
      raised(c, 2.5, () => shape(c, 'M8 -5Q2 -11 -6 -7L-13 0L-6 7Q2 11 8 5Z', shade(cloth, 0.15), INK, 1.2));
      shape(c, 'M-10 0H3', null, shade(cloth, -0.4), 1.2);
      shape(c, 'M6 -4.5Q4 0 6 4.5', null, trim, 2.2);
    },
  },
  grenadier: {
    build: 17.5,
    cloth: (uniform) => shade(uniform, -0.15),
    pack(c) {
      box(c, -17, -13, 11, 26, 3, '#5a4630', INK, 1.2);
      times(4, (i) => dome(c, -16.5, i * 7 - 10.5, 3.8, '#d2583c'));
    },
    hat(c, { cloth, trim }) {
      drawHelmet(c, shade(cloth, -0.1), trim);
      for (const y of [-3.2, 3.2]) disc(c, 4, y, 3, '#bfeaff', INK, 1.3);
    },
  },
  mortarman: {
    pack(c) {
      for (const y of [-8, 0, 8]) {
        poly(
          c,
          [
            [-17, y],
            [-24, y - 3.4],
            [-24, y + 3.4],
          ],
          '#c9d0d6',
          INK,
          1,
        );
        oval(c, -13, y, 6.5, 3.6, '#8b9a4e', INK, 1.1);
        line(
          c,
          [
            [-14, y - 2.4],
            [-14, y + 2.4],
          ],
          GOLD,
          1.6,
        );
      }
    },
    hat(c, { cloth, trim }) {
      dome(c, 0, 0, 7.4, shade(cloth, 0.1));
      cased(
        c,
        [
          [-1, -7],
          [-1, 7],
        ],
        trim,
        1.8,
      );
      for (const y of [-8, 8]) oval(c, -1, y, 4, 2.8, '#3a4048', INK, 1.1);
    },
  },
  medic: {
    build: 15.5,
    pack(c) {
      box(c, -23, -10.5, 16, 21, 3, '#f6f6ee', INK, 1.2);
      drawCross(c, -16, 0, 5.4);
    },
    hat(c, { trim }) {
      drawHelmet(c, '#f6f6ee', '#f6f6ee');
      drawCross(c, -0.6, 0, 4.4);
      arc(c, 0.2, 0, 8.6, -0.7, 0.7, trim, 1.4);
    },
  },
  officer: {
    build: 15.5,
    cloth: (uniform) => shade(uniform, -0.22),
    pack(c, { cloth, trim }) {
      shape(c, 'M-3 -15Q-14 -18 -21 -12L-18 0L-21 12Q-14 18 -3 15Z', shade(cloth, -0.2), INK, 1.2);
      shape(c, 'M-19.5 -11L-16.5 0L-19.5 11', null, trim, 1.8);
    },
    hat(c, { cloth, trim }) {
      for (const y of [-16, 11]) box(c, -6, y, 8, 5, 2, GOLD, INK, 0.9);
      raised(c, 2.5, () => oval(c, 6, 0, 6.5, 7, '#20242c', INK, 1.1));
      arc(c, 4, 0, 6.6, -0.8, 0.8, GOLD, 1.4);
      disc(c, -1, 0, 9.4, trim, INK, 1.2);
      dome(c, -1, 0, 7.4, shade(cloth, 0.45));
      dome(c, 5, 0, 2, GOLD);
    },
  },
};
