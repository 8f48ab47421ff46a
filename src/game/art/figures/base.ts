import { box, disc, halo, INK, ngon, poly, radial, raised, shade, times, type Context, type Style } from '../brush.ts';
import { seatColour, TONE_COLOURS } from '../palette.ts';

const PIPS = 8;

/** The outline that tells a side without colour. `radius` is that of the round one. */
export function seatShape(c: Context, seat: number, radius: number, ...style: Style): Path2D {
  if (seat === 1) return poly(c, ngon(6, radius * 1.11), ...style);
  if (seat === 2) {
    const corners = [0, 1, 2, 3].flatMap((i) => [-0.13, 0.13].map((off) => (i * Math.PI) / 2 + off));
    const reach = radius * 1.17;
    return poly(
      c,
      corners.map((angle) => [reach * Math.cos(angle), reach * Math.sin(angle)]),
      ...style,
    );
  }
  const half = radius * 0.93;
  if (seat === 3) return box(c, -half, -half, half * 2, half * 2, radius * 0.26, ...style);
  return disc(c, 0, 0, radius, ...style);
}

export function drawBase(c: Context, seat: number, selected: boolean, dimmed: boolean): void {
  const colour = dimmed ? shade(seatColour(seat), -0.5) : seatColour(seat);
  if (selected) {
    halo(c, 0, 0, 62, seatColour(seat), 0.7);
    seatShape(c, seat, 33.5, null, '#0b0f1488', 5);
    seatShape(c, seat, 33.5, null, '#ffffff', 2.6);
  }
  raised(c, dimmed ? 1.5 : 4, () => seatShape(c, seat, 29, INK));
  const floor = radial(c, 0, 0, 28, shade(colour, -0.88), shade(colour, -0.82), shade(colour, -0.6));
  seatShape(c, seat, 26, floor, colour, 3.8);
}

export function drawNotch(c: Context, seat: number): void {
  poly(
    c,
    [
      [28, -6],
      [37, 0],
      [28, 6],
    ],
    seatColour(seat),
    INK,
    1.2,
  );
}

/** The main bar is centred on the origin, and a second hangs under it. */
export function drawBars(c: Context, seat: number, [main = 0, second]: readonly number[]): void {
  box(c, -24, -4.8, 48, second === undefined ? 9.6 : 14, 2.5, INK);
  box(c, -22, -2.8, 44, 5.6, 0, '#3c434c');
  box(c, -22, -2.8, 44 * main, 5.6, 0, main <= 0.25 ? TONE_COLOURS.bad : seatColour(seat));
  times(PIPS - 1, (i) => box(c, -22.6 + ((i + 1) * 44) / PIPS, -3, 1.2, 6, 0, '#0b0f14cc'));
  if (second === undefined) return;
  box(c, -22, 4.4, 44, 3, 0, '#3c434c');
  box(c, -22, 4.4, 44 * second, 3, 0, TONE_COLOURS.chalk);
}
