// The people of the steam age, seen from above. Each has its own coat colour and its own outline of hat and back.
import { BRASS, COPPER, drawGear, LEATHER, sheen } from '../brasswork.ts';
import { arc, box, disc, dome, halo, INK, oval, raised, shade, shape, times } from '../brush.ts';
import type { Outfit } from './outfit-parts.ts';

export const IVORY = '#fff6e0';
export const ELIXIR = '#6ff08a';

export const STEAM_OUTFITS: Readonly<Record<string, Outfit>> = {
  duellist: {
    build: 14.5,
    cloth: () => '#b8485e',
    gloves: IVORY,
    pack(c, { cloth, trim }) {
      shape(c, 'M-2 -15Q-13 -19 -21 -13Q-18 -7 -23 -2Q-18 3 -21 10Q-12 18 -2 14Z', shade(cloth, -0.15), INK, 1.2);
      shape(c, 'M-19 -12Q-16 -7 -20.5 -2Q-16 3 -19 9.5', null, trim, 1.8);
    },
    hat(c, { trim }) {
      raised(c, 2.5, () => oval(c, 0, 0, 11, 10, '#2c2430', INK, 1.2));
      disc(c, -0.5, 0, 8, trim);
      dome(c, -1.2, 0, 6, '#4a3e50');
      shape(c, 'M5 -7Q-6 -18 -19 -6Q-7 -7 5 -7Z', IVORY, INK, 0.8);
    },
  },
  gunslinger: {
    build: 16,
    cloth: () => '#a87848',
    pack(c, { cloth, trim }) {
      shape(c, 'M-3 -15L-22 -13L-20 -3L-12 0L-20 3L-22 13L-3 15Z', shade(cloth, -0.2), INK, 1.2);
      shape(c, 'M-10 0L-22 -7L-19 0L-23 5Z', trim, INK, 1);
    },
    hat(c, { trim }) {
      raised(c, 2.5, () => oval(c, 0, 0, 14.5, 12.5, '#ead4a4', INK, 1.2));
      shape(c, 'M-9 -8Q0 -11.5 9 -8M-9 8Q0 11.5 9 8', null, '#a88c5c', 1.2);
      oval(c, -0.5, 0, 8.8, 7, shade(trim, -0.15), INK, 0.8);
      oval(c, -0.8, 0, 6.4, 4.6, '#f4e4bc', INK, 0.8);
      shape(c, 'M-4.5 0H3', null, '#a88c5c', 1.6);
    },
  },
  engineer: {
    build: 16,
    cloth: () => '#4a9a94',
    gloves: '#c8903c',
    pack(c) {
      box(c, -21, -14, 12, 17, 5, sheen(c, -21, 0, -9, 0, COPPER), INK, 1.2);
      drawGear(c, -15, 7, 9.5, 8);
    },
    hat(c, { trim }) {
      raised(c, 2.5, () => disc(c, 0, 0, 8.6, INK));
      dome(c, 0, 0, 8.4, LEATHER);
      arc(c, 0, 0, 6.4, 1.2, 5.1, trim, 2.6);
      for (const y of [-4.4, 4.4]) {
        disc(c, 5, y, 4.8, BRASS, INK, 1);
        disc(c, 5, y, 2.9, '#c8fbff', INK, 0.7);
      }
    },
  },
  brawler: {
    build: 21,
    cloth: () => '#ece0c8',
    pack(c, { trim }) {
      box(c, -16, -16, 14, 32, 7, '#ece0c8', INK, 1.2);
      times(5, (i) => box(c, -15, i * 5.6 - 12.6, 8, 2.8, 1, shade(trim, -0.2)));
    },
    hat(c, { skin, trim }) {
      shape(c, 'M-8 -9H4M-8 9H4', null, '#4a2c18', 2.6);
      shape(c, 'M-6 0L-13 -4L-12 4Z', trim, INK, 1);
      for (const y of [-7.4, 7.4]) disc(c, 1, y, 1.9, skin, INK, 0.9);
      raised(c, 2.5, () => disc(c, 1, 0, 7.4, INK));
      dome(c, 1, 0, 7.4, skin);
      arc(c, 1, 0, 6, 1.9, 4.4, trim, 2.2);
    },
  },
  alchemist: {
    build: 14.5,
    cloth: () => '#5c7a3c',
    gloves: '#4a3e48',
    pack(c, { cloth }) {
      shape(c, 'M-2 -15Q-21 -19 -21 0Q-21 19 -2 15Z', shade(cloth, -0.3), INK, 1.2);
      for (const [x, y, colour] of [
        [-15, -10, ELIXIR],
        [-19, 0, '#ff6a9a'],
        [-15, 10, ELIXIR],
      ] as const) {
        dome(c, x, y, 4.8, colour);
        disc(c, x, y, 1.6, BRASS, INK, 0.7);
      }
    },
    hat(c, { cloth, trim }) {
      shape(c, 'M5 -5.5Q14 -4 21 -1Q14 3 5 4.5Z', IVORY, INK, 1.1);
      raised(c, 2.5, () => shape(c, 'M8 -6Q1 -12 -7 -7L-14 0L-7 7Q1 12 8 6Q5 0 8 -6Z', shade(cloth, 0.2), INK, 1.2));
      shape(c, 'M-11 0H1', null, shade(cloth, -0.4), 1.2);
      shape(c, 'M5.5 -6Q2.5 0 5.5 6', null, trim, 2.6);
    },
  },
  constable: {
    build: 17,
    cloth: () => '#44548c',
    gloves: IVORY,
    pack(c, { cloth, trim }) {
      shape(c, 'M0 -18Q-20 -21 -20 0Q-20 21 0 18Z', shade(cloth, -0.15), INK, 1.2);
      shape(c, 'M-6 -16.5Q-17.5 -15 -17.5 0Q-17.5 15 -6 16.5', null, trim, 2);
    },
    hat(c) {
      raised(c, 2.5, () =>
        shape(c, 'M13 0Q8 -10 0 -9.6Q-11 -9 -11 0Q-11 9 0 9.6Q8 10 13 0Z', '#1c2238', '#d8e0e8', 1.2),
      );
      dome(c, -0.5, 0, 7.6, '#4a5ca0');
      box(c, -9, -1.4, 11, 2.8, 1.4, '#e8eef4', INK, 0.7);
      drawGear(c, 5, 0, 4.4, 7, '#f4f8fa');
    },
  },
  automaton: {
    build: 19,
    cloth: () => '#d6a44c',
    gloves: '#8a929a',
    pack(c) {
      box(c, -20, -13, 15, 26, 4, sheen(c, -20, 0, -5, 0, COPPER), INK, 1.2);
      for (const y of [-8, 8]) {
        disc(c, -17, y, 5.2, '#565c66', INK, 1.2);
        disc(c, -17, y, 2.8, '#ff8a2c', INK, 1);
      }
    },
    hat(c, { trim }) {
      for (const y of [-15, 15]) {
        drawGear(c, -2, y, 7.6, 7, '#aab4be');
        disc(c, -2, y, 3.6, trim, INK, 0.9);
      }
      raised(c, 2.5, () => box(c, -7, -7.5, 16, 15, 3, INK));
      box(c, -7, -7.5, 16, 15, 3, sheen(c, -7, -8, 9, 8), INK, 1.2);
      shape(c, 'M-4 -4V4M-1 -4V4', null, '#5a3c14', 1.2);
      box(c, 4, -5.5, 4.6, 11, 2, shade(trim, 0.4), INK, 1);
      halo(c, 7, 0, 10, trim, 0.6);
    },
  },
};
