// What cyborgs and the soldiers beside them carry. Some share a name with a weapon of another age.
import { arc, box, type Context, dome, halo, INK, raised, shape, times } from '../brush.ts';
import { ARC_BLUE, chrome, drawDiode, HAZARD, LASER_RED, neon } from '../circuitry.ts';
import { EXPLOSIVES } from './explosives.ts';
import { FIREARMS } from './firearms.ts';
import {
  AT_THE_HIP,
  GUNMETAL,
  OLIVE,
  ONE_HANDED,
  SHOULDERED,
  STEEL,
  tube,
  UNARMED,
  type Weapon,
} from './weapon-parts.ts';

const POLYMER = '#606c78';

function drawGauntlet(c: Context, half: number): void {
  raised(c, 2.5, () => box(c, 9, 8.5 - half, 16, 2 * half, 3, chrome(c, 0, 8.5 - half, 0, 8.5 + half), INK, 1.2));
}

export const CYBORG_WEAPONS: Readonly<Record<string, Weapon | undefined>> = {
  'finger-laser': {
    arms: ONE_HANDED,
    muzzle: [35, 7],
    draw(c) {
      tube(c, 24, 33, 7, STEEL, 2.2);
      drawGauntlet(c, 4.4);
      neon(c, 'M13 8.5h7', LASER_RED, 1.8);
      halo(c, 35, 7, 12, LASER_RED, 0.7);
      drawDiode(c, 35, 7, 2.2, LASER_RED);
    },
  },
  'microwave-beam': {
    arms: ONE_HANDED,
    muzzle: [35, 8.5],
    draw(c) {
      drawGauntlet(c, 4.8);
      times(3, (i) => neon(c, `M${13 + i * 4} 5.5v6`, ARC_BLUE, 1.5));
      shape(c, 'M32 -0.5Q17 8.5 32 17.5Q29 8.5 32 -0.5Z', chrome(c, 0, 0, 0, 18), INK, 1.2);
      tube(c, 30, 34, 8.5, STEEL, 1);
      drawDiode(c, 35, 8.5, 2.2, ARC_BLUE);
    },
  },
  rifle: {
    arms: SHOULDERED,
    muzzle: [41, 5.5],
    draw(c) {
      tube(c, 28, 40, 5.5, STEEL, 1.4);
      tube(c, 3, 30, 5.5, POLYMER, 4.2);
      times(4, (i) => box(c, 21 + i * 2.5, 3.6, 0.9, 3.8, 0, INK));
      box(c, 10, 4.4, 9, 2.2, 1, STEEL, INK, 0.7);
      box(c, 34, 3.2, 2, 4.6, 0.5, POLYMER, INK, 0.8);
    },
  },
  'machine-gun': FIREARMS['machine-gun'],
  grenade: EXPLOSIVES['hand-grenade'],
  rocket: {
    arms: SHOULDERED,
    muzzle: [34, 12],
    draw(c) {
      tube(c, -22, 30, 12, OLIVE, 7);
      for (const x of [-27, 29]) box(c, x, 6.5, 5, 11, 1.5, POLYMER, INK, 1.2);
      box(c, 20, 8.5, 2.6, 7, 0, HAZARD);
      box(c, 10, 3, 7, 6, 1, GUNMETAL, INK, 1);
    },
  },
  dart: {
    arms: ONE_HANDED,
    muzzle: [36, 8.5],
    draw(c) {
      for (const y of [5.5, 11.5, 8.5])
        shape(c, `M22 ${y - 1.5}L${y === 8.5 ? 38 : 34} ${y}L22 ${y + 1.5}Z`, STEEL, INK, 0.9);
      drawGauntlet(c, 5);
    },
  },
  flamer: {
    arms: AT_THE_HIP,
    muzzle: [38, 6],
    draw(c) {
      shape(c, 'M-16 13Q-4 28 10 9', null, INK, 3);
      raised(c, 2, () => dome(c, -16, 12, 5.6, '#d8482c'));
      tube(c, 7, 30, 6, POLYMER, 4);
      shape(c, 'M28 3.5L36 1.5V10.5L28 8.5Z', STEEL, INK, 1.1);
      halo(c, 39, 6, 12, '#ff8a2c', 0.8);
      shape(c, 'M37 4Q41 3 44 6Q41 9 37 8Z', '#ffd35a');
    },
  },
  'sonic-blast': {
    arms: ONE_HANDED,
    muzzle: [32, 8.5],
    draw(c) {
      drawGauntlet(c, 4.4);
      shape(c, 'M23 6Q28 5 31 1V16Q28 12 23 11Z', POLYMER, INK, 1.2);
      for (const radius of [8, 12]) arc(c, 27, 8.5, radius, -0.6, 0.6, '#f4f1e6', 1.4);
    },
  },
  fist: UNARMED,
  'steel-fist': {
    arms: UNARMED.arms,
    muzzle: [24, 0],
    draw(c) {
      for (const y of [-15, 5]) {
        raised(c, 2.5, () => box(c, 11, y, 12, 10, 3, chrome(c, 11, y, 23, y + 10), INK, 1.2));
        shape(c, `M18 ${y + 3.4}h5M18 ${y + 6.6}h5`, null, INK, 0.9);
      }
    },
  },
};
