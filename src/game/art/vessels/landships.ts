// What rolls, seen from above, each at its true size.
import { BRASS, COPPER, sheen } from '../brasswork.ts';
import { at, box, disc, INK, raised, shape, TAU, times, type Context } from '../brush.ts';
import { seatColour } from '../palette.ts';
import { mirrored } from '../symmetry.ts';
import { drawBarrel, drawFunnel, drawRivets, drawRoundel, drawTurret, GUNMETAL, IRON, OUTLINE } from './fittings.ts';

/** A turret whose roof is the side's shape. */
function drawMarkedTurret(c: Context, x: number, radius: number, seat: number): void {
  raised(c, 4, () => disc(c, x, 0, radius, INK));
  disc(c, x, 0, radius, sheen(c, x - radius, -radius, x + radius, radius, IRON), INK, 1.8);
  drawRoundel(c, x, radius * 0.82, seat);
}

/** Two great tracks, a plough and one big gun. */
export function drawSteamTank(c: Context, seat: number): void {
  shape(c, 'M76 0L52 -27H40V27H52Z', sheen(c, 0, -27, 0, 27), INK, OUTLINE);
  mirrored(c, () => {
    box(c, -76, 23, 132, 21, 7, '#22242a', INK, OUTLINE);
    times(13, (i) => box(c, i * 9.6 - 70, 25, 5, 17, 1, '#868a8e'));
  });
  const hull = 'M58 0L42 -28H-62L-70 -18V18L-62 28H42Z';
  raised(c, 3, () => shape(c, hull, INK));
  shape(c, hull, seatColour(seat), INK, OUTLINE);
  shape(c, 'M44 0L33 -19H-62V19H33Z', '#66726c', INK);
  box(c, -60, -12, 48, 24, 9, sheen(c, 0, -12, 0, 12, COPPER), INK, 1.6);
  for (const x of [-34, -24]) box(c, x, -12, 3.4, 24, 0, BRASS, INK, 1);
  mirrored(c, () => {
    drawRivets(c, -58, 38, 23.5);
    drawFunnel(c, -54, 12, 9);
    drawTurret(c, -22, 27, 9, TAU / 4, BRASS);
  });
  at(c, 20, 0, 0, () => drawBarrel(c, 50, 11));
  drawMarkedTurret(c, 10, 24, seat);
}

/** Four wheels that stand clear of a narrow body, and lamps on the bonnet. */
export function drawArmouredCar(c: Context, seat: number): void {
  for (const x of [-38, 36]) box(c, x - 2.5, -26, 5, 52, 0, GUNMETAL, INK);
  mirrored(c, () => {
    for (const x of [-54, 20]) {
      box(c, x, 19, 32, 12, 5, '#2c2e34', INK, 2);
      times(5, (i) => box(c, x + 4 + i * 5.4, 21, 2.4, 8, 1, '#868a8e'));
    }
  });
  const body = 'M63 0L54 -12L16 -14L6 -22H-20L-26 -17H-56L-63 -9V9L-56 17H-26L-20 22H6L16 14L54 12Z';
  shape(c, body, sheen(c, 0, -22, 0, 22, seatColour(seat)), INK, OUTLINE);
  box(c, 20, -8, 31, 16, 4, sheen(c, 0, -8, 0, 8, '#d8cca8'), INK);
  box(c, -57, -12, 25, 24, 5, sheen(c, 0, -12, 0, 12, COPPER), INK);
  drawFunnel(c, -46, 0, 8);
  mirrored(c, () => {
    disc(c, 56, 11, 4.6, '#fff4b0', INK, 1.6);
    at(c, 4, 4, 0, () => drawBarrel(c, 34, 4.4));
  });
  drawMarkedTurret(c, -8, 20, seat);
}
