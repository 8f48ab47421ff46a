// Weapons from above, in the hands of a figure that faces +x.
import {
  box,
  cased,
  disc,
  dome,
  halo,
  INK,
  line,
  oval,
  raised,
  shape,
  times,
  type Context,
  type XY,
} from '../brush.ts';

export interface Weapon {
  /** Shoulder, elbow and hand of the left arm, then of the right. */
  readonly arms: readonly [left: readonly XY[], right: readonly XY[]];
  /** Where a shot leaves it. */
  readonly muzzle: XY;
  readonly draw: (c: Context) => void;
}

const WOOD = '#b06c32';
const STEEL = '#c9d0d6';
const GUNMETAL = '#66707b';
const OLIVE = '#7f9048';
const BRASS = '#f2c75a';

const SHOULDERED: Weapon['arms'] = [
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
const AT_THE_HIP: Weapon['arms'] = [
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
const ONE_HANDED: Weapon['arms'] = [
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
const THROWING: Weapon['arms'] = [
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

function tube(c: Context, from: number, to: number, y: number, colour: string, width: number): void {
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

function drawRifle(c: Context, length: number): void {
  tube(c, 20, length, 5.5, STEEL, 1.8);
  tube(c, 3, 27, 5.5, WOOD, 3.6);
  box(c, 10, 3.3, 10, 4.4, 1, GUNMETAL, INK, 0.8);
}

const UNARMED: Weapon = {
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

const WEAPONS: Readonly<Record<string, Weapon>> = {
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
  knife: {
    arms: ONE_HANDED,
    muzzle: [34, 5],
    draw(c) {
      raised(c, 2.5, () => shape(c, 'M22 5L35 4Q31 9.5 22.5 9.5Z', '#f4f8fa', INK, 1.1));
      cased(
        c,
        [
          [21.6, 3.5],
          [22.4, 11],
        ],
        BRASS,
        1.3,
      );
    },
  },
  bayonet: {
    arms: SHOULDERED,
    muzzle: [36, 5.5],
    draw(c) {
      shape(c, 'M31 6.5H43L50 8.5L43 10.5H31Z', '#ffffff', INK, 1);
      drawRifle(c, 35);
    },
  },
  claws: {
    ...UNARMED,
    draw(c) {
      for (const y of [-10, 10])
        times(3, (i) =>
          cased(
            c,
            [
              [16, y + i * 2 - 2],
              [25, y + i * 3.6 - 3.6],
            ],
            '#fff4dc',
            1.1,
          ),
        );
    },
  },
};

export function weaponNamed(name: string | null): Weapon {
  if (name === null) return UNARMED;
  const plain: Weapon = { arms: SHOULDERED, muzzle: [39, 5.5], draw: (c) => drawRifle(c, 38) };
  return (Object.hasOwn(WEAPONS, name) ? WEAPONS[name] : null) ?? plain;
}
