import { box, cased, disc, INK, raised, shape, times } from '../brush.ts';
import {
  AT_THE_HIP,
  BRASS,
  drawRifle,
  GUNMETAL,
  ONE_HANDED,
  SHOULDERED,
  STEEL,
  tube,
  WOOD,
  type Weapon,
} from './weapon-parts.ts';

export const FIREARMS: Readonly<Record<string, Weapon>> = {
  pistol: {
    arms: ONE_HANDED,
    muzzle: [31, 7],
    draw(c) {
      raised(c, 2.5, () => box(c, 19, 4.8, 12, 4.4, 1, STEEL, INK, 1.2));
      box(c, 20, 6.3, 4, 1.4, 0, GUNMETAL);
    },
  },
  'submachine-gun': {
    arms: AT_THE_HIP,
    muzzle: [32, 6],
    draw(c) {
      cased(
        c,
        [
          [21, 6],
          [21, -6],
        ],
        STEEL,
        2.8,
      );
      tube(c, 22, 31, 6, STEEL, 2.2);
      tube(c, 7, 24, 6, GUNMETAL, 4.6);
      times(3, (i) => disc(c, 17 + i * 3, 6, 0.9, INK));
    },
  },
  'assault-rifle': {
    arms: SHOULDERED,
    muzzle: [39, 5.5],
    draw(c) {
      shape(c, 'M15 7Q15 13 20 17L23.5 14Q20 11 20 7Z', '#d08a3c', INK, 1.1);
      drawRifle(c, 38);
      box(c, 33, 3, 2.2, 5, 0.5, GUNMETAL, INK, 0.8);
    },
  },
  'marksmans-rifle': {
    arms: SHOULDERED,
    muzzle: [49, 5.5],
    draw(c) {
      drawRifle(c, 46);
      box(c, 43, 3.5, 6, 4, 1, GUNMETAL, INK, 1);
      tube(c, 11, 24, 5.5, '#2c333c', 4.4);
      disc(c, 25, 5.5, 2.8, '#9fe8ff', INK, 1);
    },
  },
  'machine-gun': {
    arms: AT_THE_HIP,
    muzzle: [45, 6],
    draw(c) {
      cased(
        c,
        [
          [40, -3],
          [33, 6],
          [40, 15],
        ],
        '#9aa2a8',
        1.2,
      );
      times(7, (i) => box(c, 17 - i * i * 0.2, 9 + i * 2.3, 6.5, 2.2, 1, BRASS, INK, 0.6));
      tube(c, 20, 44, 6, STEEL, 3);
      box(c, 5, 2, 29, 8, 2, GUNMETAL, INK, 1.2);
      times(4, (i) => disc(c, 22 + i * 3.2, 6, 1, INK));
    },
  },
  scattergun: {
    arms: AT_THE_HIP,
    muzzle: [35, 6],
    draw(c) {
      tube(c, 3, 22, 6, WOOD, 5.2);
      for (const y of [4.2, 7.8]) tube(c, 18, 34, y, STEEL, 2.3);
      box(c, 14, 2.8, 5, 6.4, 1, BRASS, INK, 0.9);
    },
  },
};
