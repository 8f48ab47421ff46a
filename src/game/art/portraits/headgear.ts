// What each role wears, seen from the front, drawn over the face.
import {
  at,
  box,
  cased,
  disc,
  dome,
  INK,
  linear,
  ngon,
  oval,
  poly,
  shade,
  shape,
  times,
  type Context,
} from '../brush.ts';
import { drawCross, type Dyes } from '../figures/outfit-parts.ts';

type Gear = (c: Context, dyes: Dyes) => void;

const GOLD = '#e6c060';

export function lit(c: Context, colour: string): CanvasGradient {
  return linear(c, 25, 0, 75, 0, shade(colour, 0.2), colour, shade(colour, -0.45));
}

function drawHelmet(c: Context, colour: string): void {
  shape(c, 'M32 46Q33 66 44 73M68 46Q67 66 56 73', null, '#3a2c1c', 1.8);
  shape(c, 'M25 47Q23 12 50 12Q77 12 75 47L69 41Q50 36 31 41Z', lit(c, colour), INK);
}

function drawRifleman(c: Context, { cloth, trim }: Dyes): void {
  drawHelmet(c, cloth);
  shape(c, 'M27 33Q50 26 73 33', null, shade(trim, -0.15), 3.5);
}

const GEAR: Readonly<Record<string, Gear>> = {
  sergeant(c, { trim }) {
    shape(c, 'M31 39Q25 19 50 17Q78 17 80 38Q74 43 67 37Q50 33 31 39Z', lit(c, shade(trim, -0.3)), INK);
    shape(c, 'M32 38.5Q50 33 67 37', null, '#241c18', 3);
    dome(c, 41, 27, 3.8, GOLD);
    for (const x of [20, 70]) shape(c, `M${x} 88l5 -4l5 4M${x} 93l5 -4l5 4`, null, GOLD, 2);
  },
  'machine-gunner'(c, { cloth }) {
    drawHelmet(c, shade(cloth, -0.25));
    shape(c, 'M30 24L44 37M36 16L58 36M48 13L70 36M70 24L56 36M64 16L42 37M52 13L30 37', null, '#0b0f1466', 1);
    times(9, (i) => at(c, 27 + i * 4.6, 78 + i * 2.9, -1, () => box(c, -7, -2, 14, 4, 2, GOLD, INK, 0.9)));
  },
  marksman(c, { cloth }) {
    shape(
      c,
      'M50 10Q24 16 22 50Q20 72 36 82L50 84L64 82Q80 72 78 50Q76 16 50 10ZM50 35Q66 36 68 50Q68 66 50 76Q32 66 32 50Q34 36 50 35Z',
      lit(c, cloth),
      INK,
    );
    times(9, (i) => {
      const angle = 2.75 + i * 0.49;
      at(c, 50 + Math.cos(angle) * 23, 47 + Math.sin(angle) * 27, i, () =>
        oval(c, 0, 0, 5, 2.2, i % 2 ? '#aab068' : '#2c4426'),
      );
    });
    shape(c, 'M37 55l8 1M55 56l8 -1', null, '#22341ecc', 2.4);
  },
  grenadier(c, { cloth, trim }) {
    drawHelmet(c, cloth);
    shape(c, 'M27 31Q50 24 73 31', null, '#1d2228', 4);
    for (const x of [35, 51.5])
      box(c, x, 22, 13.5, 10, 4, linear(c, x, 22, x + 10, 32, '#eaf8ff', shade(trim, -0.4)), INK, 2);
    for (const x of [28, 72]) dome(c, x, 88, 5.5, '#d2583c');
  },
  mortarman(c, { cloth, trim }) {
    shape(c, 'M31 41Q28 17 50 17Q72 17 69 41Q50 35 31 41Z', lit(c, cloth), INK);
    shape(c, 'M28 46Q24 14 50 14Q76 14 72 46', null, INK, 5.5);
    shape(c, 'M28 46Q24 14 50 14Q76 14 72 46', null, trim, 3);
    for (const x of [23, 67]) box(c, x, 41, 10, 19, 4.5, '#4a525c', INK);
    cased(
      c,
      [
        [28, 59],
        [32, 66],
        [41, 67],
      ],
      '#9aa2a8',
      1,
    );
  },
  medic(c) {
    drawHelmet(c, '#f0f0e8');
    drawCross(c, 50, 26, 8);
  },
  partisan(c, { trim }) {
    shape(c, 'M27 37Q26 19 52 19Q76 20 74 37Q50 31 27 37Z', lit(c, '#7d776a'), INK);
    shape(c, 'M30 38Q50 28 70 38Q50 44 30 38Z', '#4a4640', INK);
    shape(c, 'M35 70Q50 80 65 70L68 78L56 85L60 98L50 96L48 86L32 78Z', lit(c, shade(trim, -0.2)), INK);
  },
  raider(c, { trim }) {
    shape(c, 'M44 32L40 13L46 17L50 4L54 17L60 13L56 32L50 36Z', lit(c, trim), INK);
    shape(c, 'M32 55L50 54L68 55Q66 70 50 83Q34 70 32 55Z', lit(c, '#5a3030'), INK);
    shape(c, 'M40 63l3 4l3.5 -4l3.5 4l3.5 -4l3.5 4l3 -4', null, '#e8e0d0', 1.4);
    for (const x of [17, 25, 75, 83])
      poly(
        c,
        [
          [x - 3.5, 85],
          [x + (x - 50) * 0.12, 69],
          [x + 3.5, 85],
        ],
        '#d4d8da',
        INK,
        1,
      );
  },
  sentry(c, { trim }) {
    shape(c, 'M24 60L25 26Q28 14 50 14Q72 14 75 26L76 60Q70 64 67 58V38H33V58Q30 64 24 60Z', lit(c, '#6c6258'), INK);
    box(c, 30, 22, 40, 18, 6, lit(c, '#9d9284'), INK);
    at(c, 50, 31, 0, () => poly(c, ngon(4, 5), trim, INK, 1));
  },
  officer(c, { cloth, trim }) {
    shape(c, 'M31 32L21 21Q50 3 79 21L69 32Z', lit(c, shade(cloth, 0.25)), INK);
    box(c, 31, 29, 38, 8, 1, lit(c, shade(trim, -0.15)), INK);
    shape(c, 'M30 37H70Q66 44 50 44Q34 44 30 37Z', '#1c2028', INK);
    shape(c, 'M33 37H67', null, GOLD, 1.6);
    dome(c, 50, 23, 4.4, GOLD);
    shape(c, 'M13 87l15 -7M87 87l-15 -7', null, GOLD, 5);
    for (const x of [39, 61]) disc(c, x, 81, 2, GOLD);
  },
};

export function drawHeadgear(c: Context, body: string, dyes: Dyes): void {
  ((Object.hasOwn(GEAR, body) ? GEAR[body] : null) ?? drawRifleman)(c, dyes);
}
