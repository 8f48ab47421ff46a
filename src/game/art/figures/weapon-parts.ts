// Weapons are drawn from above, in the hands of a figure that faces +x.
import { box, INK, line, raised, type Context, type XY } from '../brush.ts';

export interface Weapon {
  /** Shoulder, elbow and hand of the left arm, then of the right. */
  readonly arms: readonly [left: readonly XY[], right: readonly XY[]];
  /** Where a shot leaves it. */
  readonly muzzle: XY;
  readonly draw: (c: Context) => void;
}

export const WOOD = '#b06c32';
export const STEEL = '#c9d0d6';
export const GUNMETAL = '#66707b';
export const OLIVE = '#7f9048';
export const BRASS = '#f2c75a';

export const SHOULDERED: Weapon['arms'] = [
  [
    [-1, -12.5],
    [11, -9],
    [21, 3],
  ],
  [
    [-2, 12.5],
    [5, 14.5],
    [11, 8],
  ],
];
export const AT_THE_HIP: Weapon['arms'] = [
  [
    [-1, -13],
    [10, -11],
    [17, 2],
  ],
  [
    [-2, 13],
    [3, 16],
    [9, 9],
  ],
];
export const ONE_HANDED: Weapon['arms'] = [
  [
    [-1, -12.5],
    [4, -16],
    [11, -13],
  ],
  [
    [-1, 12.5],
    [9, 12],
    [19, 8],
  ],
];
export const THROWING: Weapon['arms'] = [
  [
    [-1, -12.5],
    [9, -13],
    [19, -9],
  ],
  [
    [-2, 12.5],
    [3, 18],
    [12, 18],
  ],
];

export function tube(c: Context, from: number, to: number, y: number, colour: string, width: number): void {
  raised(c, 2.5, () =>
    line(
      c,
      [
        [from, y],
        [to, y],
      ],
      INK,
      width + 2.4,
    ),
  );
  line(
    c,
    [
      [from, y],
      [to, y],
    ],
    colour,
    width,
  );
}

export function drawRifle(c: Context, length: number): void {
  tube(c, 20, length, 5.5, STEEL, 1.8);
  tube(c, 3, 27, 5.5, WOOD, 3.6);
  box(c, 10, 3.3, 10, 4.4, 1, GUNMETAL, INK, 0.8);
}

export const UNARMED: Weapon = {
  arms: [
    [
      [-1, -12.5],
      [6, -15],
      [14, -10],
    ],
    [
      [-1, 12.5],
      [6, 15],
      [14, 10],
    ],
  ],
  muzzle: [20, 0],
  draw: () => {},
};
