import { BRASS } from '../brasswork.ts';
import { at, box, disc, shape, type Context } from '../brush.ts';
import { IVORY, SHADOW } from './backdrop.ts';

/** A figure side on, facing right. Each joint is "x y", as in an SVG path, so a new pose is a few numbers. */
export interface Pose {
  readonly head: readonly [x: number, y: number, tilt: number];
  readonly neck: string;
  readonly hip: string;
  readonly legs: readonly (readonly [knee: string, heel: string, toe: string])[];
  readonly arms: readonly (readonly [elbow: string, hand: string])[];
  /** The outline of the coat-tails. */
  readonly tails: string;
  readonly hatless?: boolean;
}

/** Sits on a head whose centre is the origin. */
export function drawTopHat(c: Context): void {
  shape(c, 'M-10 -4H10L5.5 -6L7 -18H-7L-5.5 -6Z', SHADOW, SHADOW, 1.2);
  box(c, -5.8, -9, 11.6, 2.2, 0, BRASS);
}

export function drawSilhouette(c: Context, { head, neck, hip, legs, arms, tails, hatless }: Pose): void {
  const limb = (from: string, to: string, width: number, colour = SHADOW): Path2D =>
    shape(c, `M${from}L${to}`, null, colour, width);
  shape(c, tails, SHADOW);
  for (const [knee, heel, toe] of legs) {
    limb(hip, knee, 10.5);
    limb(knee, heel, 7);
    limb(heel, toe, 4.5);
  }
  limb(hip, neck, 14);
  for (const [elbow, hand] of arms) {
    limb(neck, elbow, 7);
    limb(elbow, hand, 5);
    shape(c, `M${hand}h0.1`, null, IVORY, 6);
  }
  at(c, ...head, () => {
    shape(c, 'M-3 7Q-14 1 -27 7Q-19 8 -24 13Q-12 7 0 10Z', IVORY);
    disc(c, 0, 0, 6, SHADOW);
    shape(c, 'M5 -2L8 2L4 3Z', SHADOW);
    if (!hatless) drawTopHat(c);
    disc(c, 3.4, -1, 1.7, '#ffe9a8');
  });
}
