import {
  at,
  box,
  cased,
  disc,
  dome,
  INK,
  line,
  linear,
  ngon,
  poly,
  radial,
  raised,
  shade,
  shape,
  TAU,
  times,
  type Context,
} from '../brush.ts';

const HULL = 'M-49 -15L-41 -22H20L46 -14L50 -8V8L46 14L20 22H-41L-49 15Z';
export const CAR_MUZZLE = 53;

/** 1.6 squares long. A wreck has lost a wheel, and its turret is askew and holed. */
export function drawArmouredCar(c: Context, uniform: string, trim: string, wrecked: boolean): void {
  const plate = shade(uniform, wrecked ? -0.45 : -0.18);
  for (const x of [-30, 28]) {
    for (const y of [-24, 24]) {
      const loose = wrecked && x > 0 && y > 0;
      at(c, x, loose ? y + 8 : y, loose ? 0.6 : 0, () => {
        box(c, -12, -6, 24, 12, 4, '#26292e', INK);
        times(5, (i) => box(c, i * 4 - 8.7, -5, 1.4, 10, 0, '#4c525a'));
      });
    }
  }
  raised(c, 7, () => shape(c, HULL, INK));
  shape(c, HULL, linear(c, 0, -22, 0, 22, shade(plate, -0.3), shade(plate, 0.15), shade(plate, -0.4)), INK, 1.6);
  shape(c, 'M-42 -14H18L42 -8V8L18 14H-42Z', shade(plate, 0.12), '#0b0f1488', 1.1);
  times(5, (i) => box(c, -40 + i * 3.4, -9, 1.8, 18, 0.5, '#0b0f14aa'));
  for (const side of [-1, 1]) {
    line(
      c,
      [
        [-38, 18 * side],
        [17, 18 * side],
      ],
      trim,
      3.4,
    );
    box(c, 19, side * 7 - 4, 3, 8, 1, wrecked ? INK : '#8fd0ea', INK, 1);
    disc(c, 46, 11 * side, 2.8, wrecked ? '#30343a' : '#fff3c4', INK, 1);
    times(3, (i) => disc(c, 27 + i * 6, (9.5 - i * 1.5) * side, 0.8, shade(plate, -0.55)));
  }
  at(c, -4, 0, wrecked ? -0.75 : 0, () => {
    raised(c, 4, () =>
      cased(
        c,
        [
          [14, 0],
          [wrecked ? 36 : CAR_MUZZLE, 0],
        ],
        '#aab2ba',
        3.6,
      ),
    );
    if (!wrecked) box(c, CAR_MUZZLE - 3, -3.4, 7, 6.8, 1, '#66707b', INK, 1.1);
    box(c, 10, -6, 11, 12, 2, shade(plate, -0.25), INK);
    raised(c, 4, () => poly(c, ngon(8, 17, TAU / 16), shade(plate, -0.1), INK));
    poly(c, ngon(8, 13, TAU / 16), shade(plate, 0.3), trim, 2);
    if (wrecked) disc(c, -2, 0, 7, '#0a0a0c');
    else dome(c, -2, 0, 7, plate);
  });
  if (!wrecked) return;
  for (const [x, y] of [
    [-24, 5],
    [24, -7],
    [2, 8],
  ] as const) {
    disc(c, x, y, 17, radial(c, x, y, 17, '#0c0a08ee', '#3a1c0c99', '#0c0a0800'));
  }
}
