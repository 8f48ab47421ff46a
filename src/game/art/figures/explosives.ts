import { box, cased, disc, dome, halo, INK, line, oval, raised, shape } from '../brush.ts';
import {
  AT_THE_HIP,
  BRASS,
  GUNMETAL,
  OLIVE,
  SHOULDERED,
  STEEL,
  THROWING,
  tube,
  WOOD,
  type Weapon,
} from './weapon-parts.ts';

export const EXPLOSIVES: Readonly<Record<string, Weapon>> = {
  'grenade-launcher': {
    arms: AT_THE_HIP,
    muzzle: [35, 6],
    draw(c) {
      tube(c, 3, 14, 6, WOOD, 4);
      raised(c, 2.5, () => box(c, 20, 2, 14, 8, 1.5, OLIVE, INK, 1.2));
      box(c, 12, -1, 11, 14, 3, GUNMETAL, INK, 1.2);
      for (const y of [2, 6, 10])
        line(
          c,
          [
            [14.5, y],
            [20.5, y],
          ],
          BRASS,
          1.8,
        );
      box(c, 32, 1.2, 3, 9.6, 1, STEEL, INK, 1);
    },
  },
  'anti-tank-launcher': {
    arms: [
      SHOULDERED[0],
      [
        [-2, 12.5],
        [5, 19],
        [12, 15],
      ],
    ],
    muzzle: [44, 11],
    draw(c) {
      shape(c, 'M-27 5.5L-18 8V14L-27 16.5Z', GUNMETAL, INK, 1.2);
      tube(c, -17, 27, 11, OLIVE, 6);
      box(c, -4, 7.5, 14, 7, 1, WOOD, INK, 1);
      shape(c, 'M26 9L33 5.5L45 11L33 16.5L26 13Z', '#c9cf9a', INK, 1.2);
      line(
        c,
        [
          [33, 6.5],
          [33, 15.5],
        ],
        '#c8352e',
        2,
      );
    },
  },
  mortar: {
    arms: [
      [
        [-1, -12.5],
        [9, -13],
        [17, -6],
      ],
      [
        [-1, 12.5],
        [9, 13],
        [17, 6],
      ],
    ],
    muzzle: [35, 0],
    draw(c) {
      box(c, 11, -8, 12, 16, 3, GUNMETAL, INK, 1.2);
      cased(
        c,
        [
          [36, -13],
          [28, 0],
          [36, 13],
        ],
        STEEL,
        1.8,
      );
      tube(c, 17, 32, 0, OLIVE, 7.5);
      oval(c, 34, 0, 4.2, 5.2, STEEL, INK, 1.2);
      oval(c, 34.3, 0, 2.5, 3.4, INK);
    },
  },
  'hand-grenade': {
    arms: THROWING,
    muzzle: [17, 18],
    draw(c) {
      dome(c, 17, 18, 5.4, OLIVE);
      shape(c, 'M13 18h8M17 14v8', null, '#0b0f1499', 0.9);
      disc(c, 22.5, 15, 2.2, null, STEEL, 1.2);
    },
  },
  'fire-bottle': {
    arms: THROWING,
    muzzle: [26, 18],
    draw(c) {
      tube(c, 18, 25, 18, '#e8e0c8', 2.2);
      tube(c, 12, 19, 18, '#4f9c58', 5.6);
      halo(c, 28, 17, 14, '#ff8a2c', 0.8);
      shape(c, 'M25 18Q24 12 31 9Q30 13 33 15Q33 21 25 18Z', '#ffd35a', '#e8541c', 1.1);
    },
  },
};
