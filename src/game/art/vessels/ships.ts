// What floats, seen from above, each at its true size.
import { BRASS, COPPER, sheen } from '../brasswork.ts';
import {
  at,
  box,
  clipped,
  disc,
  dome,
  INK,
  linear,
  oval,
  raised,
  shade,
  shape,
  TAU,
  times,
  type Context,
} from '../brush.ts';
import { seatColour } from '../palette.ts';
import { mirrored } from '../symmetry.ts';
import {
  drawBarrel,
  drawCabin,
  drawDeck,
  drawFunnel,
  drawRivets,
  drawRoundel,
  drawTurret,
  GUNMETAL,
  IRON,
  OUTLINE,
  WHITE_PAINT,
} from './fittings.ts';

/** A pale wooden paddle steamer with a bowsprit. */
export function drawCutter(c: Context, seat: number): void {
  drawDeck(c, 'M88 0Q60 -23 14 -23H-58Q-94 -22 -95 0Q-94 22 -58 23H14Q60 23 88 0Z', '#e8c88c', seat);
  shape(c, 'M70 -2.6L96 0L70 2.6Z', WHITE_PAINT, INK, 1.4);
  mirrored(c, () => {
    box(c, -42, 15, 46, 15, 5, linear(c, -42, 0, 4, 0, '#7c7868', WHITE_PAINT, WHITE_PAINT, '#7c7868'), INK, 2);
    times(6, (i) => box(c, -36 + i * 6.6, 16, 1.4, 13, 0, '#0b0f1477'));
    at(c, 15, 10, TAU / 4, () => drawBarrel(c, 20, 6));
    box(c, -86, 2, 10, 8, 2, sheen(c, 0, 2, 0, 10, IRON), INK);
  });
  drawCabin(c, -34, 44, 12);
  drawFunnel(c, -18, 0, 11);
  drawRoundel(c, -55, 16, seat);
  drawTurret(c, 39, 0, 10, 0, BRASS);
}

/** Broad, angular and dark, with a brass ram. */
export function drawIronclad(c: Context, seat: number): void {
  const hull = 'M112 0L62 -35H-92L-126 -17V17L-92 35H62Z';
  shape(c, 'M128 0L88 -21V21Z', sheen(c, 0, -14, 0, 14), INK, OUTLINE);
  clipped(c, shape(c, hull, linear(c, 0, -35, 0, 35, '#7c8a96', IRON, '#3c4652')), () => {
    times(10, (i) => box(c, i * 22 - 112, -36, 1.2, 72, 0, '#0b0f1455'));
    shape(c, hull, null, INK, 16);
    shape(c, hull, null, seatColour(seat), 13);
  });
  shape(c, hull, null, INK, OUTLINE);
  mirrored(c, () => {
    for (const x of [-52, -22, 8]) at(c, x, 18, TAU / 4, () => drawBarrel(c, 25, 8));
  });
  const casemate = 'M38 -12L26 -25H-68L-80 -12V12L-68 25H26L38 12Z';
  raised(c, 4, () => shape(c, casemate, INK));
  shape(c, casemate, sheen(c, 0, -25, 0, 25, '#8c98a2'), INK, 2);
  mirrored(c, () => {
    drawRivets(c, -65, 24, 21);
    for (const x of [-60, -35]) drawFunnel(c, x, 10.5, 9.5);
  });
  drawRoundel(c, 5, 22, seat);
  // The mortar points at the sky, so all that shows is its mouth.
  raised(c, 4, () => disc(c, 61, 0, 17, INK));
  dome(c, 61, 0, 16, IRON);
  disc(c, 65, 0, 10.5, sheen(c, 54, -10, 76, 10), INK);
  disc(c, 66, 0, 6.5, INK);
  drawTurret(c, -95, 0, 11, TAU / 2);
}

/** A dart in the side's colour, with a torpedo on each bow. */
export function drawTorpedoBoat(c: Context, seat: number): void {
  const hull = 'M77 0Q30 -20 -30 -21L-76 -18L-69 0L-76 18L-30 21Q30 20 77 0Z';
  shape(c, hull, sheen(c, 0, -21, 0, 21, seatColour(seat)), INK, OUTLINE);
  shape(c, 'M56 0Q20 -12 -30 -14L-63 -12V12L-30 14Q20 12 56 0Z', '#28303a', INK);
  mirrored(c, () => {
    shape(c, 'M-6 10L2 13V19L-6 22Z', BRASS, INK);
    box(c, -1, 11.5, 40, 9, 3, sheen(c, 0, 11, 0, 21, WHITE_PAINT), INK, 1.8);
    shape(c, 'M35 11.5Q47 12 49 16Q47 20 35 20.5Z', '#e04030', INK, 1.8);
  });
  drawFunnel(c, -55, 0, 7.5);
  drawFunnel(c, -39, 0, 7.5);
  drawRoundel(c, -14, 15, seat);
  drawTurret(c, 16, 0, 7, 0, BRASS);
}

/** Bluff and boxy, with her cargo on deck and her bridge aft. */
export function drawFreighter(c: Context, seat: number): void {
  drawDeck(c, 'M121 0Q108 -37 66 -37H-100Q-121 -37 -121 -14V14Q-121 37 -100 37H66Q108 37 121 0Z', '#80502e', seat);
  const cargo = ['#e0b060', '#b8482c', '#c89450', '#5c8a58', '#d8a85c', '#e0b060'];
  cargo.forEach((colour, i) => {
    const [x, y] = [[-42, 36, 63][i % 3] ?? 0, i < 3 ? -26 : 2];
    raised(c, 3, () => box(c, x, y, 24, 24, 1, INK));
    box(c, x, y, 24, 24, 1, colour, INK, 1.8);
    shape(c, `M${x + 3} ${y + 3}h18v18h-18Zl18 18m0 -18l-18 18`, null, shade(colour, -0.45), 1.6);
  });
  box(c, -15, -28, 48, 56, 3, '#343c44', INK, 1.8);
  drawRoundel(c, 9, 21, seat);
  mirrored(c, () => dome(c, 98, 7, 4.5, BRASS));
  drawCabin(c, -94, 32, 21, '#d8d0b8');
  drawCabin(c, -66, 19, 33);
  drawFunnel(c, -80, 0, 13, '#d0482e');
  drawTurret(c, -105, 0, 7, TAU / 2);
}

/** A copper fish, with fins in the side's colour. */
export function drawSubmarine(c: Context, seat: number): void {
  const hull = 'M90 0Q76 -20 22 -20Q-44 -20 -84 -3V3Q-44 20 22 20Q76 20 90 0Z';
  const colour = seatColour(seat);
  shape(c, 'M-66 0Q-80 -20 -102 -25Q-96 -10 -89 0Q-96 10 -102 25Q-80 20 -66 0Z', colour, INK, OUTLINE);
  mirrored(c, () => shape(c, 'M62 12Q48 26 22 27L30 12Z', colour, INK, OUTLINE));
  shape(c, 'M103 0L82 -6V6Z', GUNMETAL, INK, 1.8);
  clipped(c, shape(c, hull, sheen(c, 0, -20, 0, 20, shade(COPPER, -0.18))), () => {
    box(c, -52, -22, 15, 44, 0, colour, INK);
    times(9, (i) => shape(c, `M${i * 17 - 70} -21q6 21 0 42`, null, '#2a140888', 1.3));
    mirrored(c, () => drawRivets(c, -30, 52, 15));
  });
  shape(c, hull, null, INK, OUTLINE);
  for (const x of [-74, -62, -50, -38, 32, 44, 56]) shape(c, `M${x} -3l13 3l-13 3Z`, GUNMETAL, INK, 1);
  mirrored(c, () => disc(c, 67, 8.5, 5, '#b8ffe4', INK, 1.6));
  raised(c, 4, () => oval(c, 2, 0, 29, 13, INK));
  oval(c, 2, 0, 29, 13, sheen(c, 0, -13, 0, 13, IRON), INK, 1.8);
  drawRoundel(c, -2, 16, seat);
  dome(c, 22, 0, 4.5, BRASS);
}
