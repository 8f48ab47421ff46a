// Things that several of the vessels' cards show, side on.
import { BRASS, sheen } from '../brasswork.ts';
import { at, box, disc, dome, INK, shade, shape, type Context } from '../brush.ts';
import { PROFILES } from '../vessels/profiles.ts';
import { IVORY } from './backdrop.ts';
import { CRIMSON, WALNUT } from './props.ts';

/** From `y` to the foot of the picture. */
export function drawWaves(c: Context, hue: string, y: number): void {
  const swell = (x: number, top: number): string => `M${x} ${top}${'q13 8 26 0'.repeat(8)}V124H${x}Z`;
  shape(c, swell(-8, y - 3), shade(hue, -0.55), IVORY, 1.4);
  shape(c, swell(-21, y + 9), shade(hue, -0.78), shade(hue, 0.1), 1.2);
}

/** In a colour that belongs to no side. The torpedo boat is all trim, and would vanish on a red card. */
export function drawShip(c: Context, id: keyof typeof PROFILES, x: number, y: number, scale: number, tilt = 0): void {
  at(c, x, y, tilt, () => PROFILES[id](c, id === 'torpedo-boat' ? BRASS : CRIMSON), scale);
}

/** The trunnion is at the origin, the muzzle 54 units from it, and the deck at y = 30. */
export function drawCannon(c: Context, elevation: number): void {
  at(c, 0, 0, -elevation, () => {
    dome(c, -35, 0, 5, BRASS);
    shape(c, 'M-22 -13L50 -8V8L-22 13Q-33 11 -33 0Q-33 -11 -22 -13Z', sheen(c, 0, -13, 0, 13), INK, 1.5);
    for (const [x, half] of [
      [-20, 14],
      [16, 11.5],
      [48, 10.5],
    ] as const)
      box(c, x, -half, 6, half * 2, 2, sheen(c, 0, -half, 0, half), INK, 1.2);
  });
  shape(c, 'M-32 23V14H-20V7H-9V0H12L20 23Z', sheen(c, 0, 0, 0, 26, WALNUT), INK);
  dome(c, 1, 1, 4.5, '#56626e');
  for (const x of [-21, 10]) {
    disc(c, x, 22, 8, '#4c2814', INK);
    dome(c, x, 22, 3, BRASS);
  }
}

export function drawCannonball(c: Context, x: number, y: number, radius: number): void {
  dome(c, x, y, radius, '#3c3a46');
}

/** Where a shot falls in the sea, rising from (x, y). */
export function drawSplash(c: Context, x: number, y: number, scale: number): void {
  const spout = 'M-13 0Q-8 -10 -16 -26Q-7 -22 -5 -16Q-6 -34 0 -48Q6 -34 5 -18Q9 -28 15 -31Q8 -12 13 0Z';
  at(c, x, y, 0, () => shape(c, spout, '#f4fcff', INK, 1.1), scale);
}
