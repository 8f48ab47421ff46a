// Parts that several vessels carry, seen from above.
import { BRASS, sheen } from '../brasswork.ts';
import { alpha, at, box, cased, clipped, disc, dome, INK, raised, shape, times, type Context } from '../brush.ts';
import { seatShape } from '../figures/base.ts';
import { seatColour } from '../palette.ts';

export const IRON = '#56626e';
export const GUNMETAL = '#b4bec4';
export const WHITE_PAINT = '#f6f0dc';
export const OUTLINE = 2.6;

/** The side's shape, ringed in white so that it reads on any deck. */
export function drawRoundel(c: Context, x: number, radius: number, seat: number): void {
  at(c, x, 0, 0, () => {
    seatShape(c, seat, radius, WHITE_PAINT, INK, 2.4);
    seatShape(c, seat, radius * 0.8, seatColour(seat));
    seatShape(c, seat, radius * 0.34, INK);
  });
}

/** A planked deck inside a rail of the side's colour. */
export function drawDeck(c: Context, outline: string, wood: string, seat: number): void {
  const deck = shape(c, outline, wood);
  clipped(c, deck, () => {
    times(18, (i) => box(c, -130, i * 5 - 45, 260, 5, 0, alpha('#4a2810', ((i * 7) % 5) * 0.04), '#4a281044', 0.6));
    shape(c, outline, null, '#0b0f1488', 13);
    shape(c, outline, null, seatColour(seat), 10.5);
  });
  shape(c, outline, null, INK, OUTLINE);
}

/** From the origin towards +x. */
export function drawBarrel(c: Context, length: number, bore: number): void {
  const metal = sheen(c, 0, -bore / 2, 0, bore / 2, GUNMETAL);
  raised(c, 2, () => box(c, 0, -bore / 2, length, bore, 1, INK));
  box(c, 0, -bore / 2, length, bore, 1, metal, INK, 1.3);
  box(c, length - 4, -bore / 2 - 1, 4, bore + 2, 1, BRASS, INK, 1.2);
}

export function drawTurret(c: Context, x: number, y: number, radius: number, aim: number, metal = GUNMETAL): void {
  at(c, x, y, aim, () => {
    drawBarrel(c, radius * 2.1, 2 + radius * 0.28);
    raised(c, 3, () => disc(c, 0, 0, radius + 0.8, INK));
    dome(c, 0, 0, radius, metal);
    disc(c, -radius * 0.15, 0, radius * 0.4, null, '#00000066', 1.2);
  });
}

export function drawFunnel(c: Context, x: number, y: number, radius: number, band = BRASS): void {
  raised(c, 6, () => disc(c, x, y, radius, INK));
  disc(c, x, y, radius, sheen(c, x - radius, y - radius, x + radius, y + radius, band), INK, 1.6);
  disc(c, x, y, radius * 0.62, '#120c0c');
  disc(c, x, y, radius * 0.26, '#c8501c');
}

export function drawCabin(c: Context, x: number, length: number, halfWidth: number, colour = WHITE_PAINT): void {
  raised(c, 4, () => box(c, x, -halfWidth, length, halfWidth * 2, 4, INK));
  box(c, x, -halfWidth, length, halfWidth * 2, 4, colour, INK, 1.8);
  box(c, x + length - 6, 3.5 - halfWidth, 3.4, halfWidth * 2 - 7, 1, '#24506c');
}

/** A row along x. */
export function drawRivets(c: Context, from: number, to: number, y: number): void {
  for (let x = from; x <= to; x += 8) disc(c, x, y, 1.2, '#f4e6c0', '#0b0f1488', 0.6);
}

export function drawPipe(c: Context, from: number, to: number, y: number, colour: string): void {
  cased(
    c,
    [
      [from, y],
      [to, y],
    ],
    colour,
    3,
  );
}
