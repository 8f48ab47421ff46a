// Things that several cards show, side on. Weapons point towards +x.
import { BRASS, sheen } from '../brasswork.ts';
import { at, box, disc, dome, INK, raised, shape, type Context } from '../brush.ts';
import { IVORY, SHADOW } from './backdrop.ts';

export const STEEL = '#aab6c2';
export const WALNUT = '#7a3c20';
export const CRIMSON = '#d0342c';

const SUITS = {
  spade: 'M0 -10Q12 0 8 4Q4 7 1 3L3 10H-3L-1 3Q-4 7 -8 4Q-12 0 0 -10Z',
  heart: 'M0 10Q-13 -1 -8 -7Q-3 -11 0 -4Q3 -11 8 -7Q13 -1 0 10Z',
  club: 'M-3 -2A4.6 4.6 0 1 1 3 -2A4.6 4.6 0 1 1 1 4L3 10H-3L-1 4A4.6 4.6 0 1 1 -3 -2Z',
  diamond: 'M0 -11L8 0L0 11L-8 0Z',
};

/** The guard is at the origin. */
export function drawRapier(c: Context, length: number): void {
  shape(c, `M0 -2.6L${length} 0L0 2.6Z`, '#f4f8fa', INK, 1);
  box(c, -20, -2.6, 20, 5.2, 2, WALNUT, INK);
  dome(c, -22, 0, 3.8, BRASS);
  const knuckleBow = 'M-2 -14V12Q-16 20 -21 3';
  shape(c, knuckleBow, null, INK, 4.2);
  shape(c, knuckleBow, null, BRASS, 2);
  shape(c, 'M-1 -9Q12 0 -1 9Z', sheen(c, 0, -9, 0, 9), INK, 1.2);
}

/** The cylinder is at the origin, and the muzzle at (52, −5). */
export function drawRevolver(c: Context): void {
  raised(c, 2, () =>
    shape(c, 'M-16 -3Q-34 0 -36 29Q-28 33 -19 30Q-21 14 -10 10Z', sheen(c, -36, 0, -12, 26, WALNUT), INK),
  );
  shape(c, 'M-12 10Q-11 23 -1 21Q6 19 5 10', null, INK, 4);
  shape(c, 'M-12 10Q-11 23 -1 21Q6 19 5 10', null, BRASS, 1.8);
  shape(c, 'M-4 10Q-6 15 -2 17', null, INK, 2);
  shape(c, 'M-15 -7L-22 -16L-26 -14L-20 -3ZM45 -9L48 -13H50V-9Z', STEEL, INK, 1.1);
  box(c, 10, -2, 26, 4.5, 2, sheen(c, 0, -2, 0, 3), INK, 1.1);
  box(c, 8, -9, 44, 8, 1, sheen(c, 0, -9, 0, -1, STEEL), INK);
  shape(c, 'M-21 2L-14 -11H13V7L8 11H-16Z', sheen(c, 0, -11, 0, 13), INK);
  box(c, -10, -9, 19, 16, 3, sheen(c, 0, -9, 0, 7, STEEL), INK, 1.2);
  shape(c, 'M-2 -4H8M-2 2H8', null, '#0b0f1499', 2.2);
  dome(c, -26, 17, 2, BRASS);
}

/** A pistol to the scale of a silhouette, with its grip at the origin. */
export function drawHeldPistol(c: Context): void {
  at(c, 9, -4, 0, drawRevolver, 0.34);
}

/** Held at the origin, with the muzzle at (52, −2). */
export function drawHeldRifle(c: Context): void {
  shape(c, 'M-20 -3L0 -3H32V1L2 3L-19 7Z', WALNUT, INK, 1);
  box(c, 2, -3.6, 50, 2.8, 1, STEEL, INK, 0.9);
  box(c, 0, -8.5, 20, 4, 1.5, sheen(c, 0, -9, 0, -4), INK, 0.9);
}

/** 36 × 52 units, round the origin. */
export function drawAce(c: Context, suit: keyof typeof SUITS): void {
  const colour = suit === 'heart' || suit === 'diamond' ? CRIMSON : SHADOW;
  raised(c, 1.5, () => box(c, -18, -26, 36, 52, 3.5, IVORY));
  box(c, -18, -26, 36, 52, 3.5, null, INK, 1.2);
  shape(c, SUITS[suit], colour);
  for (const side of [-1, 1])
    at(c, side * 11.5, side * 18.5, side > 0 ? Math.PI : 0, () => shape(c, SUITS[suit], colour), 0.42);
}

export function drawFaceDownCard(c: Context): void {
  box(c, -18, -26, 36, 52, 3.5, '#5a2412', INK, 1.2);
  box(c, -15, -23, 30, 46, 2, null, BRASS, 1.2);
  disc(c, 0, 0, 8, BRASS);
  shape(c, 'M-1.4 0a2.8 2.8 0 1 1 2.8 0l1 5h-4.8z', INK);
}

/** 30 units long, round the origin. */
export function drawCartridge(c: Context): void {
  shape(c, 'M4 -4.4Q13 -4 16 0Q13 4 4 4.4Z', sheen(c, 0, -4, 0, 5, STEEL), INK, 1.1);
  box(c, -13, -5, 18, 10, 1, sheen(c, 0, -5, 0, 5), INK, 1.1);
  box(c, -15, -6, 3, 12, 1, BRASS, INK, 1.1);
}
