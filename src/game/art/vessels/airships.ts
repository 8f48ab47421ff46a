// What flies, seen from above, each at its true size.
import { BRASS, sheen } from '../brasswork.ts';
import { box, clipped, disc, INK, linear, oval, shade, shape, times, type Context } from '../brush.ts';
import { seatColour } from '../palette.ts';
import { mirrored } from '../symmetry.ts';
import { drawPipe, drawRoundel, drawTurret, OUTLINE, WHITE_PAINT } from './fittings.ts';

/** Cloth over ribs. `markings` are painted on the cloth, under its shading. */
function drawEnvelope(c: Context, outline: string, halfBeam: number, cloth: string, markings: () => void): void {
  clipped(c, shape(c, outline, cloth), () => {
    markings();
    for (const share of [0.36, 0.72]) {
      c.save();
      c.scale(1, share);
      shape(c, outline, null, '#3a2a1455', 1.8);
      c.restore();
    }
    times(11, (i) => shape(c, `M${i * 21 - 105} -46q${i * 2.4 - 12} 46 0 92`, null, '#3a2a1440', 1));
    const roundness = linear(
      c,
      0,
      -halfBeam,
      0,
      halfBeam,
      '#2a1c2466',
      '#ffffff44',
      '#ffffff11',
      '#2a1c2433',
      '#140e20aa',
    );
    box(c, -130, -halfBeam, 260, halfBeam * 2, 0, roundness);
  });
  shape(c, outline, null, INK, OUTLINE);
}

function drawEngine(c: Context, x: number, y: number): void {
  shape(c, `M${x + 8} ${y - 18}L${x} ${y}L${x - 10} ${y - 18}`, null, INK, 3);
  oval(c, x - 15, y, 3.4, 10, '#ffffff88');
  shape(c, `M${x - 15} ${y - 8}v16`, null, WHITE_PAINT, 1.6);
  oval(c, x, y, 14, 6, sheen(c, 0, y - 6, 0, y + 6), INK, 1.8);
}

/** A pale teardrop with a swallow's tail. */
export function drawScoutAirship(c: Context, seat: number): void {
  const colour = seatColour(seat);
  mirrored(c, () => {
    shape(c, 'M-36 10L-72 31H-90L-74 0Z', colour, INK, OUTLINE);
    shape(c, 'M-52 12L-76 29M-64 8L-83 28', null, '#0b0f1455', 1.2);
    drawEngine(c, -12, 28);
  });
  const envelope = 'M86 0C84 -20 56 -28 30 -28C-10 -28 -54 -14 -82 0C-54 14 -10 28 30 28C56 28 84 20 86 0Z';
  drawEnvelope(c, envelope, 28, '#fbf0d2', () => {
    shape(c, 'M46 -30L64 0L46 30H92V-30Z', colour, INK);
    shape(c, 'M-34 -30L-18 0L-34 30H-46L-30 0L-46 -30Z', colour);
  });
  shape(c, 'M78 -6L92 0L78 6Z', BRASS, INK, 1.6);
  drawPipe(c, -84, -52, 0, colour);
  drawRoundel(c, 20, 19, seat);
}

/** A long wine-dark Zeppelin with four engines and a square tail. */
export function drawBomberAirship(c: Context, seat: number): void {
  const colour = seatColour(seat);
  mirrored(c, () => {
    shape(c, 'M-76 20L-98 43H-126V12L-116 0Z', colour, INK, OUTLINE);
    box(c, -125, 13, 9, 29, 0, shade(colour, -0.35), INK, 1.2);
    for (const x of [-40, 52]) drawEngine(c, x, 40);
  });
  const envelope =
    'M126 0C122 -26 92 -36 56 -36H-36C-76 -36 -108 -18 -124 0C-108 18 -76 36 -36 36H56C92 36 122 26 126 0Z';
  drawEnvelope(c, envelope, 36, '#8e7478', () => {
    for (const x of [-70, 66]) box(c, x, -40, 22, 80, 0, colour, INK);
    disc(c, 136, 0, 32, BRASS, INK, 1.6);
  });
  drawPipe(c, -126, -84, 0, colour);
  box(c, -44, -5, 104, 10, 2, '#b88850', INK, 1.6);
  times(16, (i) => box(c, i * 6.4 - 40, -5, 1, 10, 0, '#0b0f1466'));
  drawRoundel(c, -4, 25, seat);
  drawTurret(c, 44, 0, 10, 0, BRASS);
}
