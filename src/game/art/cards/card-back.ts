import { BRASS, drawGear } from '../brasswork.ts';
import { at, box, INK, oval, radial, raised, shade, shape, TAU, times, type Context } from '../brush.ts';
import { seatShape } from '../figures/base.ts';
import { seatColour } from '../palette.ts';

const SEAT_DYES = ['#1c3c5c', '#6a2c14', '#432a68', '#27481f'] as const;
const COMMON_DYE = '#3a2c26';

/** Fills 160 × 224 units from the origin. Seat null is the common deck. */
export function drawCardBack(c: Context, seat: number | null): void {
  const dye = (seat === null ? null : SEAT_DYES[seat]) ?? COMMON_DYE;
  c.save();
  box(c, 0, 0, 160, 224, 0, radial(c, 80, 112, 140, shade(dye, 0.12), shade(dye, -0.55)));
  c.clip(box(c, 5, 5, 150, 214, 7));
  times(24, (i) => at(c, 80, 112, (i * TAU) / 24, () => oval(c, 42, 0, 56, 22, null, `${BRASS}33`, 0.9)));
  box(c, 7, 7, 146, 210, 6, null, BRASS, 2.5);
  box(c, 13, 13, 134, 198, 3, null, `${BRASS}88`, 1);
  for (const x of [27, 133]) for (const y of [27, 197]) drawGear(c, x, y, 9, 8);
  at(c, 80, 112, 0, () => {
    for (const turn of [0, Math.PI]) at(c, 0, 0, turn, () => shape(c, 'M0 -88L5 -66L0 -54L-5 -66Z', BRASS, INK, 1));
    raised(c, 3, () => drawGear(c, 0, 0, 46, 16));
    seatShape(c, seat ?? 0, 25, INK, seat === null ? shade(BRASS, -0.3) : seatColour(seat), 3.5);
    shape(c, 'M-4 0a7 7 0 1 1 8 0l3 13h-14z', BRASS);
  });
  c.restore();
}
