import { at, box, disc, dome, INK, mix, ngon, oval, poly, raised, shade, shape, star } from '../brush.ts';
import { type Outfit } from './outfit-parts.ts';

export const IRREGULARS: Readonly<Record<string, Partial<Outfit>>> = {
  partisan: {
    build: 15,
    cloth: (uniform) => mix(uniform, '#b87c48', 0.6),
    pack(c, { trim }) {
      box(c, -16, 1, 10, 13, 3, '#c4ab78', INK, 1.1);
      shape(c, 'M-6 -2Q-14 -3 -22 -11L-15 -12Q-11 -8 -5 -7Z', trim, INK, 1.1);
    },
    hat(c, { trim }) {
      disc(c, -1, 0, 9.2, trim, INK, 1.1);
      oval(c, 5.5, 0, 5.5, 6, '#4a4640', INK, 1.1);
      dome(c, -0.5, 0, 7.4, '#b0aa9a');
      disc(c, -0.5, 0, 1.3, INK);
    },
  },
  raider: {
    build: 17,
    cloth: (uniform) => mix(uniform, '#6a5450', 0.55),
    pack(c) {
      for (const side of [-1, 1]) {
        for (const x of [-9, -3])
          poly(
            c,
            [
              [x - 2.5, 14 * side],
              [x - 2, 24 * side],
              [x + 3, 14 * side],
            ],
            '#e4e8ea',
            INK,
            1,
          );
      }
      shape(c, 'M-5 -15L-13 -13L-12 -8L-17 -5L-14 0L-17 5L-12 8L-13 13L-5 15Z', '#a89478', INK, 1.1);
    },
    hat(c, { skin, trim }) {
      dome(c, 0, 0, 7.4, skin);
      shape(c, 'M8 0L3 -2.6L-4 -2.8L-14 0L-4 2.8L3 2.6Z', trim, INK, 1);
    },
  },
  sentry: {
    cloth: (uniform) => mix(uniform, '#7c8694', 0.6),
    pack(c, { cloth }) {
      shape(c, 'M-3 -15Q-17 -16 -18 0Q-17 16 -3 15Z', shade(cloth, -0.2), INK, 1.2);
      shape(c, 'M-9 0H-17M-8 -8L-14 -10M-8 8L-14 10', null, shade(cloth, -0.55), 1.1);
    },
    hat(c, { trim }) {
      raised(c, 2.5, () => poly(c, star(11, 8.8, 10), '#b8ab98', INK, 1.1));
      dome(c, 0, 0, 5.8, '#6c6258');
      at(c, 7, 0, 0, () => poly(c, ngon(4, 3.2), trim, INK, 0.9));
    },
  },
};
