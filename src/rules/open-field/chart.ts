// A field without squares. Everything on it is measured in whole hundredths of a ruler length.
import type { Point } from '../board/square.ts';

export const LENGTH = 100;

export type Outline = readonly Point[];

export interface Disc {
  readonly at: Point;
  readonly radius: number;
}

export interface Obstacle {
  readonly kind: 'island' | 'rock' | 'building';
  readonly outline: Outline;
}

export interface Chart {
  /** In ruler lengths. */
  readonly width: number;
  readonly height: number;
  readonly ground: 'water' | 'land';
  /** Flat stretches of the other kind of ground: coasts in a sea, rivers in a plain. They may run off the field. */
  readonly patches: readonly Outline[];
  /** These block sight and movement. */
  readonly obstacles: readonly Obstacle[];
  readonly fog: readonly Disc[];
}
