import type { FigureLook } from '../../stage.ts';
import {
  at,
  box,
  disc,
  ngon,
  offscreen,
  poly,
  radial,
  seeded,
  shape,
  SQ,
  styled,
  times,
  zoomOf,
  type Context,
  type XY,
} from '../brush.ts';
import { designOf, type Design, type Medium } from './designs.ts';
import { drawRoundel } from './fittings.ts';

/** Room for outlines and muzzles that overhang the hull. */
const MARGIN = 8;

export function vesselMedium(look: FigureLook): Medium {
  return designOf(look.body).medium;
}

/** Round the origin with the bow towards +x, without shadow or wake. The size is in ruler lengths. */
export function drawVessel(
  c: Context,
  look: FigureLook,
  size: { length: number; beam: number },
  state: 'afloat' | 'submerged' | 'wreck',
): void {
  const design = designOf(look.body);
  styled(c, {}, () => {
    c.scale(size.length / design.length, size.beam / design.beam);
    if (state === 'afloat') design.plan(c, look.seat);
    else if (state === 'wreck') drawAltered(c, design, look.seat, (sheet) => burnOut(sheet, design));
    else drawSubmerged(c, design, look.seat);
  });
}

/** Draws by way of a sheet of its own, so that `alter` stains the vessel and nothing under it. */
function drawAltered(c: Context, design: Design, seat: number, alter: (sheet: Context) => void): void {
  const [width, height] = [design.length * SQ + MARGIN * 2, design.beam * SQ + MARGIN * 2];
  const zoom = Math.max(1, zoomOf(c));
  const sheet = offscreen(Math.ceil(width * zoom), Math.ceil(height * zoom));
  sheet.scale(zoom, zoom);
  sheet.translate(width / 2, height / 2);
  design.plan(sheet, seat);
  sheet.globalCompositeOperation = 'source-atop';
  alter(sheet);
  c.drawImage(sheet.canvas, -width / 2, -height / 2, sheet.canvas.width / zoom, sheet.canvas.height / zoom);
}

function tint(sheet: Context, colour: string): void {
  box(sheet, -3 * SQ, -SQ, 6 * SQ, 2 * SQ, 0, colour);
}

function drawSubmerged(c: Context, design: Design, seat: number): void {
  styled(c, { globalAlpha: c.globalAlpha * 0.85 }, () => {
    drawAltered(c, design, seat, (sheet) => tint(sheet, '#2c8ca4a8'));
    // The roundel stays bright, so that a dived boat's side can still be told.
    drawRoundel(c, -2, 16, seat);
  });
}

/** Charred, holed and broken in two. */
function burnOut(sheet: Context, { length, beam }: Design): void {
  const random = seeded(Math.round(length * 100 + beam * 10));
  tint(sheet, '#1c1816a8');
  times(4, (i) =>
    at(sheet, (i - 1.5) * length * 13, (random() - 0.5) * beam * 30, random() * 6, () => {
      const radius = beam * (9 + random() * 5);
      const rim = ngon(11, radius).map(([x, y]): XY => {
        const reach = 0.5 + random() * 0.6;
        return [x * reach, y * reach];
      });
      disc(sheet, 0, 0, radius * 2, radial(sheet, 0, 0, radius * 2, '#080606', '#08060600'));
      poly(sheet, rim, '#080606', i % 2 ? '#d0601c' : '#6a4a38', 1.6);
    }),
  );
  const crack = 'M22 -60L12 -22L22 -10L10 2L20 14L8 26L14 60';
  shape(sheet, crack, null, '#b04c18', 9);
  sheet.globalCompositeOperation = 'destination-out';
  shape(sheet, crack, null, '#000000', 6);
}
