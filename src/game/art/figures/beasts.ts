import {
  arc,
  cased,
  disc,
  dome,
  glowing,
  INK,
  line,
  linear,
  oval,
  poly,
  raised,
  shade,
  shape,
  times,
  type Context,
  type XY,
} from '../brush.ts';

export const PACK_BEAST_HIDE = '#ad9680';
export const MONSTER_HIDE = '#a06c78';
export const BONE = '#fff4dc';

type Limb = readonly [XY, XY, XY];

function drawLimb(c: Context, limb: Limb, side: number, hide: string, width: number): void {
  const [x, y] = [limb[2][0], limb[2][1] * side];
  const reach = Math.sign(x) * width * 1.25;
  times(3, (i) =>
    cased(
      c,
      [
        [x, y],
        [x + reach, y + (i - 1) * width * 0.6],
      ],
      BONE,
      width * 0.2,
    ),
  );
  cased(
    c,
    limb.map(([u, v]) => [u, v * side]),
    hide,
    width,
  );
}

function flank(c: Context, hide: string, half: number): CanvasGradient {
  return linear(c, 0, -half, 0, half, shade(hide, -0.35), shade(hide, 0.25), shade(hide, -0.35));
}

/** A fallen beast lies with all its legs to one side. */
export function drawPackBeast(c: Context, trim: string, fallen: boolean): void {
  const hide = PACK_BEAST_HIDE;
  shape(c, 'M-15 -3Q-30 -4 -33 12Q-25 3 -15 4Z', shade(hide, -0.2), INK);
  const legs: Limb[] = [
    [
      [5, 8],
      [10, 18],
      [20, 17],
    ],
    [
      [-11, 6],
      [-7, 16],
      [-17, 19],
    ],
  ];
  const tucked: Limb[] = [
    [
      [2, 8],
      [2, 18],
      [8, 25],
    ],
    [
      [-14, 4],
      [-19, 11],
      [-25, 13],
    ],
  ];
  for (const leg of fallen ? tucked : legs) drawLimb(c, leg, fallen ? 1 : -1, shade(hide, -0.25), 5);
  for (const leg of legs) drawLimb(c, leg, 1, shade(hide, -0.25), 5);
  const back =
    'M-20 0Q-19 -11 -8 -8L-6 -12L-2 -11L1 -15L5 -13Q15 -12 15 0Q15 12 5 13L1 15L-2 11L-6 12L-8 8Q-19 11 -20 0Z';
  raised(c, fallen ? 1.5 : 4, () => shape(c, back, flank(c, hide, 14), INK));
  const spine = fallen ? -7 : 0;
  times(5, (i) =>
    poly(
      c,
      [
        [7 - i * 5, spine - 3],
        [1 - i * 5, spine],
        [7 - i * 5, spine + 3],
      ],
      '#3a2e2a',
    ),
  );
  arc(c, 19, 0, 9, 2.2, 4.1, trim, 3);
  shape(c, 'M13 -4L11 -11L19 -7Q23 -6 25 -3.5L32 -2.5Q34 0 32 2.5L25 3.5Q23 6 19 7L11 11L13 4Z', shade(hide, 0.2), INK);
  disc(c, 32, 0, 2, INK);
  for (const side of [-1, 1])
    line(
      c,
      [
        [21, 4 * side],
        [23.5, 2.6 * side],
      ],
      fallen ? INK : '#e0261c',
      2,
    );
}

export function drawMonster(c: Context, trim: string, fallen: boolean): void {
  const hide = MONSTER_HIDE;
  shape(c, 'M-18 -7Q-40 -9 -47 14Q-35 2 -18 7Z', shade(hide, -0.2), INK);
  const arm: Limb = fallen
    ? [
        [4, 16],
        [-2, 30],
        [-14, 35],
      ]
    : [
        [4, 16],
        [15, 30],
        [32, 23],
      ];
  for (const side of [-1, 1]) {
    drawLimb(
      c,
      [
        [-14, 8],
        [-15, 20],
        [-26, 21],
      ],
      side,
      shade(hide, -0.3),
      7,
    );
    raised(c, 3, () => drawLimb(c, arm, side, shade(hide, -0.1), 9));
  }
  const back = 'M-26 0Q-25 -13 -13 -14Q-8 -25 6 -23Q19 -19 18 0Q19 19 6 23Q-8 25 -13 14Q-25 13 -26 0Z';
  raised(c, fallen ? 2 : 6, () => shape(c, back, flank(c, hide, 24), INK, 1.6));
  for (const side of [-1, 1]) {
    times(3, (i) =>
      shape(c, `M${-4 - i * 6} ${6 * side}q-3 ${4 * side} -1 ${(9 - i * 2) * side}`, null, shade(hide, -0.55), 1.3),
    );
    poly(
      c,
      [
        [0, 15 * side],
        [-7, 29 * side],
        [7, 19 * side],
      ],
      BONE,
      INK,
      1.1,
    );
    dome(c, 5, 15 * side, 5.5, trim);
  }
  times(5, (i) =>
    poly(
      c,
      [
        [-18 + i * 7, -4],
        [-28 + i * 7, 0],
        [-18 + i * 7, 4],
      ],
      shade(BONE, -0.12),
      INK,
      1,
    ),
  );
  for (const side of [-1, 1]) {
    shape(c, `M17 ${7 * side}Q26 ${21 * side} 41 ${10 * side}Q29 ${13 * side} 24 ${5 * side}Z`, BONE, INK, 1.1);
  }
  oval(c, 22, 0, 11.5, 9, flank(c, shade(hide, 0.15), 10), INK);
  times(3, (i) =>
    poly(
      c,
      [
        [32, i * 3.4 - 5],
        [37, i * 3.4 - 3.4],
        [32, i * 3.4 - 1.8],
      ],
      BONE,
      INK,
      0.7,
    ),
  );
  for (const side of [-1, 1]) {
    const eye: XY[] = [
      [24, 5.4 * side],
      [28, 2.8 * side],
    ];
    if (fallen) line(c, eye, INK, 2);
    else glowing(c, '#ff5020', 5, () => line(c, eye, '#ffe060', 2.4));
  }
}
