// The vessels side on, for portraits and cards. Each is about 90 units long, faces +x and rests on y = 0.
import { BRASS, COPPER, sheen } from '../brasswork.ts';
import { at, box, clipped, disc, dome, INK, oval, shade, shape, TAU, times, type Context } from '../brush.ts';
import { drawBarrel, GUNMETAL, IRON, WHITE_PAINT } from './fittings.ts';

export type Profile = (c: Context, trim: string) => void;

const LAMPLIGHT = '#ffe9a0';

function drawStack(c: Context, x: number, y: number, width: number, height: number, trim: string): void {
  times(3, (i) => disc(c, x - 1 - i * 7, y - height - 5 - i * 3, 4 + i * 1.4, `#fff8ea${['cc', '88', '44'][i]}`));
  box(
    c,
    x - width / 2,
    y - height,
    width,
    height,
    0,
    sheen(c, x - width / 2, 0, x + width / 2, 0, '#3c3c46'),
    INK,
    1.1,
  );
  box(c, x - width / 2, y - height + 4, width, 5, 0, trim, INK, 0.8);
  box(c, x - width / 2 - 1, y - height - 1, width + 2, 3, 1, BRASS, INK, 1);
}

function drawHull(c: Context, outline: string, colour: string, stripeY: number, trim: string): void {
  clipped(c, shape(c, outline, sheen(c, 0, -26, 0, 4, colour)), () => box(c, -50, stripeY, 100, 4, 0, trim, INK, 0.7));
  shape(c, outline, null, INK, 1.4);
}

function drawPortholes(c: Context, x: number, y: number, count: number, gap = 7): void {
  times(count, (i) => disc(c, x + i * gap, y, 1.7, LAMPLIGHT, INK, 0.8));
}

function drawWheel(c: Context, x: number, y: number, radius: number, rim: string): void {
  disc(c, x, y, radius, rim, INK, 1.3);
  disc(c, x, y, radius * 0.68, '#2a2024');
  times(4, (i) => at(c, x, y, (i * TAU) / 8, () => box(c, -radius * 0.7, -0.6, radius * 1.4, 1.2, 0, BRASS)));
  dome(c, x, y, radius * 0.26, BRASS);
}

function drawGasbag(c: Context, outline: string, cloth: string, trim: string, bands: readonly number[]): void {
  clipped(c, shape(c, outline, sheen(c, 0, -50, 0, -12, cloth)), () => {
    for (const x of bands) box(c, x, -52, 8, 42, 0, sheen(c, 0, -50, 0, -12, trim));
    for (const bulge of [5, 12]) oval(c, 0, -31, 47, bulge, null, '#3a2a1455', 0.8);
  });
  shape(c, outline, null, INK, 1.4);
}

export const PROFILES = {
  cutter(c, trim) {
    shape(c, 'M18 -12V-48M46 -18L18 -44L-40 -13M34 -14L47 -18', null, INK, 1.2);
    shape(c, 'M18 -49L4 -46L18 -41Z', trim, INK, 1);
    drawStack(c, -9, -20, 9, 20, trim);
    box(c, -24, -22, 36, 12, 2, WHITE_PAINT, INK, 1.2);
    at(c, 22, -17, -0.3, () => drawBarrel(c, 13, 3));
    dome(c, 23, -15, 4.5, BRASS);
    drawHull(c, 'M-42 -13Q0 -9 40 -16Q36 -4 28 3H-34Z', '#e8c88c', -8, trim);
    drawWheel(c, -9, -6, 13, WHITE_PAINT);
  },
  ironclad(c, trim) {
    for (const x of [-17, -3]) drawStack(c, x, -24, 9, 20, trim);
    at(c, 19, -16, -0.75, () => drawBarrel(c, 21, 8));
    dome(c, 20, -13, 9, IRON);
    shape(c, 'M-36 -11L-27 -28H7L16 -11Z', sheen(c, 0, -28, 0, -8, '#8c98a2'), INK, 1.3);
    times(3, (i) => disc(c, i * 12 - 22, -19, 3.2, INK, BRASS, 1.5));
    drawHull(c, 'M-44 -12H36L39 -6L46 3H-39Z', IRON, -10, trim);
    shape(c, 'M36 -10L49 0L32 3Z', BRASS, INK, 1.2);
  },
  'torpedo-boat'(c, trim) {
    at(c, 0, 0, -0.13, () => {
      for (const x of [-14, -2]) at(c, x, -9, -0.3, () => drawStack(c, 0, 0, 7, 22, trim));
      shape(c, 'M4 -10V-22H14L22 -10Z', GUNMETAL, INK, 1.2);
      drawHull(c, 'M-40 -10L45 -14Q34 2 16 5H-38Z', trim, -3, '#28303a');
      shape(c, 'M-16 -18L-8 -14V-10L-16 -6Z', BRASS, INK, 1);
      box(c, -11, -15.5, 36, 7, 3, sheen(c, 0, -15, 0, -8, WHITE_PAINT), INK, 1.2);
      shape(c, 'M22 -15.5Q32 -15 34 -12Q32 -9 22 -8.5Z', '#e04030', INK, 1.2);
    });
  },
  freighter(c, trim) {
    drawStack(c, -25, -28, 10, 16, trim);
    box(c, -37, -31, 25, 16, 1, WHITE_PAINT, INK, 1.2);
    drawPortholes(c, -31, -25, 3);
    shape(c, 'M6 -16V-50L32 -42L6 -28M32 -42V-35', null, INK, 1.5);
    for (const [x, y, colour] of [
      [-8, -26, '#e0b060'],
      [4, -26, '#5c8a58'],
      [16, -26, '#c89450'],
      [-3, -37, '#b8482c'],
    ] as const)
      shape(c, `M${x} ${y}h11v11h-11Zl11 11m0 -11l-11 11`, colour, INK, 1);
    drawHull(c, 'M-42 -17H26L30 -21H43Q42 -6 36 3H-35Q-42 -4 -42 -17Z', '#6a3420', -13, trim);
  },
  submarine(c, trim) {
    shape(c, 'M3 -36V-48H10', null, INK, 4);
    shape(c, 'M3 -36V-48H10', null, BRASS, 2);
    shape(c, 'M-30 -12L-46 -29L-41 -12L-46 4ZM-13 -22L-8 -37H9L14 -22Z', trim, INK, 1.3);
    shape(c, 'M34 -15L50 -12L34 -8ZM15 -24l3 -6l4 7l4 -5l2 8Z', GUNMETAL, INK, 1.1);
    drawHull(c, 'M40 -12C30 -31 -18 -28 -38 -12C-18 4 30 6 40 -12Z', shade(COPPER, -0.12), -6, trim);
    drawPortholes(c, -20, -14, 4, 9);
    disc(c, 22, -14, 5.5, '#b8ffe4', INK, 3.6);
    disc(c, 22, -14, 5.5, null, BRASS, 1.8);
  },
  'scout-airship'(c, trim) {
    shape(c, 'M-18 -31L-35 -48H-44L-36 -31L-44 -14H-35Z', trim, INK, 1.3);
    shape(c, 'M-8 -20L-3 -6L8 -18L17 -6L26 -20', null, INK, 1);
    drawGasbag(c, 'M40 -31C38 -56 -12 -52 -38 -31C-12 -10 38 -6 40 -31Z', '#f4e4bc', trim, [-14, 22]);
    oval(c, -12, -4, 1.8, 8, '#ffffffcc', INK, 0.6);
    shape(c, 'M-10 -7H24Q20 2 12 2H-4Z', sheen(c, 0, -8, 0, 3), INK, 1.2);
  },
  'bomber-airship'(c, trim) {
    shape(c, 'M-24 -31L-34 -51H-46V-11H-34Z', trim, INK, 1.3);
    box(c, -16, -17, 42, 12, 4, sheen(c, 0, -17, 0, -4), INK, 1.2);
    drawPortholes(c, -9, -10, 5);
    drawGasbag(
      c,
      'M46 -31C44 -46 28 -48 0 -48C-22 -48 -38 -40 -45 -31C-38 -22 -22 -14 0 -14C28 -14 44 -16 46 -31Z',
      '#8e7478',
      trim,
      [-24, 22],
    );
    times(3, (i) =>
      at(c, 12 - i * 12, 3 + i * 4, 0, () => shape(c, 'M-3 -6H3L1 -2Q7 6 0 8Q-7 6 -1 -2Z', '#30303a', INK, 1)),
    );
  },
  'steam-tank'(c, trim) {
    drawStack(c, -24, -26, 8, 18, trim);
    at(c, 10, -35, -0.12, () => drawBarrel(c, 34, 6));
    shape(c, 'M-12 -26Q-12 -45 3 -45Q18 -45 18 -26Z', sheen(c, -12, -45, 18, -26, trim), INK, 1.3);
    shape(c, 'M30 -18L47 0H24Z', BRASS, INK, 1.2);
    const track = 'M-26 -28H30Q40 -26 35 -16L23 0H-34Q-44 -2 -39 -12Z';
    shape(c, track, '#66726c', INK, 6.5);
    c.setLineDash([1, 4.5]);
    shape(c, track, null, '#a4a8ac', 3);
    c.setLineDash([]);
    box(c, -23, -23, 52, 4, 1, trim, INK, 0.8);
    times(4, (i) => drawWheel(c, i * 15 - 28, -10, 6.5, GUNMETAL));
  },
  'armoured-car'(c, trim) {
    drawStack(c, -29, -26, 6, 14, trim);
    at(c, 2, -38, -0.3, () => drawBarrel(c, 26, 3.6));
    shape(c, 'M-17 -30L-14 -44H4L8 -30Z', sheen(c, 0, -44, 0, -28, GUNMETAL), INK, 1.3);
    shape(c, 'M-38 -9V-27L-30 -32H10L16 -24H35L40 -16L37 -9Z', sheen(c, 0, -32, 0, -6, trim), INK, 1.4);
    shape(c, 'M1 -26H8M-10 -28V-13H4M22 -21v3m4 -3v3m4 -3v3', null, INK, 1.3);
    disc(c, 39, -23, 3.4, LAMPLIGHT, INK, 1.2);
    for (const x of [-23, 23]) drawWheel(c, x, -7, 11, '#44464e');
  },
} satisfies Record<string, Profile>;
