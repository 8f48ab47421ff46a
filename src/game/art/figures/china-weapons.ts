// What is carried in China Bright. Several share a name with a weapon of another age.
import { box, type Context, halo, INK, raised, shape, times } from '../brush.ts';
import { ARC_BLUE, drawDiode, GRAPHITE, LASER_RED, neon } from '../circuitry.ts';
import { NEON_AMBER, NEON_CYAN, NEON_LIME, NEON_PINK } from '../nightlife.ts';
import { AT_THE_HIP, ONE_HANDED, SHOULDERED, STEEL, THROWING, tube, type Weapon } from './weapon-parts.ts';

/** Pale, because a black gun would be lost on a night street. */
const CERAMIC = '#b8bcd0';

function drawReceiver(c: Context, from: number, to: number, y: number, width: number, light: string): void {
  raised(c, 2.5, () => box(c, from, y - width / 2, to - from, width, 1.2, CERAMIC, INK, 1.2));
  box(c, from + 2, y - 1.3, (to - from) * 0.6, 2.6, 1, GRAPHITE);
  neon(c, `M${from + 3.5} ${y}h${(to - from) * 0.6 - 3}`, light, 1.4);
}

export const CHINA_WEAPONS: Readonly<Record<string, Weapon>> = {
  pistol: { arms: ONE_HANDED, muzzle: [33, 8], draw: (c) => drawReceiver(c, 18, 32, 8, 4.8, NEON_PINK) },
  'machine-pistol': {
    arms: ONE_HANDED,
    muzzle: [38, 8],
    draw(c) {
      tube(c, 30, 36, 8, STEEL, 2.2);
      box(c, 23, 9, 4, 10, 1, NEON_AMBER, INK, 1.1);
      drawReceiver(c, 15, 31, 8, 6.4, NEON_AMBER);
    },
  },
  rifle: {
    arms: SHOULDERED,
    muzzle: [42, 5.5],
    draw(c) {
      tube(c, 30, 41, 5.5, STEEL, 1.6);
      drawReceiver(c, 5, 33, 5.5, 5.6, NEON_CYAN);
    },
  },
  'heavy-rifle': {
    arms: AT_THE_HIP,
    muzzle: [49, 6],
    draw(c) {
      for (const y of [3.6, 8.4]) tube(c, 28, 47, y, STEEL, 2);
      drawReceiver(c, 7, 30, 6, 9.4, LASER_RED);
      times(3, (i) => neon(c, `M${33 + i * 4.4} 2v8`, LASER_RED, 1.6));
    },
  },
  shotgun: {
    arms: AT_THE_HIP,
    muzzle: [36, 5.5],
    draw(c) {
      for (const y of [3.7, 7.3]) tube(c, 20, 34, y, STEEL, 2.4);
      drawReceiver(c, 7, 22, 5.5, 7, NEON_LIME);
      box(c, 23, 1, 6, 9, 1.5, '#e86030', INK, 1);
    },
  },
  blade: {
    arms: ONE_HANDED,
    muzzle: [40, -8],
    draw(c) {
      shape(c, 'M15 11Q32 2 42 -14', null, INK, 4.8);
      neon(c, 'M22 7Q34 -1 42 -14', NEON_PINK, 2.8);
      shape(c, 'M20 3.6L24 10', null, STEEL, 2);
    },
  },
  'shock-baton': {
    arms: ONE_HANDED,
    muzzle: [39, 8],
    draw(c) {
      tube(c, 16, 37, 8, CERAMIC, 3);
      halo(c, 34, 8, 14, '#4c84ff', 0.7);
      neon(c, 'M29 8H37', ARC_BLUE, 3.4);
      shape(c, 'M28 8l2 -6l3 3l3 -5M30 9l2 6l3 -3l4 3', null, '#ffffff', 0.9);
    },
  },
  incendiary: {
    arms: THROWING,
    muzzle: [17, 18],
    draw(c) {
      halo(c, 17, 18, 14, '#ff6a20', 0.7);
      raised(c, 2.5, () => box(c, 11, 14, 13, 8, 2.5, CERAMIC, INK, 1.2));
      box(c, 14, 14.6, 7, 6.8, 0, '#f04c20');
      drawDiode(c, 17.5, 18, 2.2, NEON_AMBER);
    },
  },
};
