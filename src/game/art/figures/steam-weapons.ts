// The weapons of the steam age, seen from above.
import { COPPER, sheen } from '../brasswork.ts';
import { box, disc, dome, halo, INK, raised, shape, times } from '../brush.ts';
import { AETHER } from '../effects/steamworks.ts';
import { AT_THE_HIP, BRASS, GUNMETAL, ONE_HANDED, SHOULDERED, STEEL, tube, WOOD, type Weapon } from './weapon-parts.ts';

const EDGE = '#f8fbfc';

export const STEAM_WEAPONS: Readonly<Record<string, Weapon>> = {
  rapier: {
    arms: ONE_HANDED,
    muzzle: [48, 1],
    draw(c) {
      raised(c, 2.5, () => shape(c, 'M22 7L48 1', null, INK, 3.6));
      shape(c, 'M22 7L48 1', null, EDGE, 1.6);
      dome(c, 22, 7.2, 4.4, BRASS);
    },
  },
  sabre: {
    arms: ONE_HANDED,
    muzzle: [42, -6],
    draw(c) {
      raised(c, 2.5, () => shape(c, 'M22 5Q35 3 43 -9Q41 8 23 10Z', EDGE, INK, 1.1));
      shape(c, 'M21 2.5L23 11Q19 15 15 11', null, INK, 4);
      shape(c, 'M21 2.5L23 11Q19 15 15 11', null, BRASS, 2);
    },
  },
  dagger: {
    arms: ONE_HANDED,
    muzzle: [35, 8],
    draw(c) {
      raised(c, 2.5, () => shape(c, 'M23 5L36 8L23 11Z', EDGE, INK, 1.1));
      box(c, 21, 2.5, 2.8, 11, 1.4, BRASS, INK, 1);
    },
  },
  wrench: {
    arms: ONE_HANDED,
    muzzle: [40, 8],
    draw(c) {
      tube(c, 15, 32, 8, '#d8483a', 3.6);
      shape(c, 'M29 5Q32 -2 42 2L41 5H35V11H41L42 14Q32 18 29 11Z', STEEL, INK, 1.2);
    },
  },
  'piston-fist': {
    arms: ONE_HANDED,
    muzzle: [38, 9],
    draw(c) {
      for (const y of [6.5, 12.5]) tube(c, 18, 27, y, STEEL, 2);
      raised(c, 2.5, () => box(c, 8, 3.5, 13, 12, 2, sheen(c, 0, 3, 0, 16, COPPER), INK, 1.2));
      box(c, 25, 1.5, 10, 16, 3, sheen(c, 0, 1, 0, 18), INK, 1.2);
      times(4, (i) => box(c, 32, 1.5 + i * 4, 6, 4, 2, STEEL, INK, 1));
    },
  },
  revolver: {
    arms: ONE_HANDED,
    muzzle: [37, 7.5],
    draw(c) {
      tube(c, 24, 36, 7.5, STEEL, 2.4);
      box(c, 20, 3.8, 7.5, 7.4, 2, GUNMETAL, INK, 1.1);
      shape(c, 'M21.5 6.3H26M21.5 8.8H26', null, STEEL, 0.9);
    },
  },
  'aether-pistol': {
    arms: ONE_HANDED,
    muzzle: [37, 7.5],
    draw(c) {
      tube(c, 20, 33, 7.5, BRASS, 4);
      times(3, (i) => box(c, 23 + i * 3.6, 2.5 + i, 2.4, 10 - i * 2, 1.2, AETHER, INK, 0.8));
      disc(c, 36, 7.5, 2.6, '#eafffc', INK, 0.8);
      halo(c, 35, 7.5, 11, AETHER, 0.7);
    },
  },
  rifle: {
    arms: SHOULDERED,
    muzzle: [47, 5.5],
    draw(c) {
      tube(c, 20, 46, 5.5, STEEL, 2);
      tube(c, 3, 34, 5.5, WOOD, 3.8);
      for (const x of [13, 26, 32]) box(c, x, 3, 3, 5, 1, BRASS, INK, 0.8);
    },
  },
  blunderbuss: {
    arms: AT_THE_HIP,
    muzzle: [38, 6],
    draw(c) {
      tube(c, 5, 21, 6, WOOD, 4.6);
      raised(c, 2.5, () => shape(c, 'M17 3.6Q31 4 37 -1.5V13.5Q31 8 17 8.4Z', sheen(c, 0, -1, 0, 13), INK, 1.2));
      box(c, 35.5, -1.5, 3, 15, 1.5, '#5a3c14', INK, 1);
    },
  },
  'flame-lance': {
    arms: AT_THE_HIP,
    muzzle: [42, 6],
    draw(c) {
      tube(c, 4, 36, 6, COPPER, 2.6);
      box(c, 11, 7, 13, 7, 3.5, sheen(c, 0, 7, 0, 14, '#d8483a'), INK, 1.1);
      shape(c, 'M31 2.4H36L40 4.5V7.5L36 9.6H31Z', BRASS, INK, 1);
      shape(c, 'M40 6Q43 1.5 49 6Q43 10.5 40 6Z', '#ffc84a');
      halo(c, 43, 6, 10, '#ff8a2c', 0.8);
    },
  },
};
