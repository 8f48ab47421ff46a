// Floors with a picture in them. Both are plainly flat, since both are walked on.
import type { Area } from '../../../../rules/board/square.ts';
import {
  at,
  box,
  clipped,
  type Context,
  dashed,
  INK,
  linear,
  ngon,
  poly,
  radial,
  shade,
  shape,
  SQ,
  star,
  TAU,
  times,
  type XY,
} from '../../brush.ts';
import { pick, seededAt } from '../../noise.ts';
import { inUnits } from '../site.ts';
import { gritTexture } from '../textures.ts';
import { BRASS, COPPER, drawGear, drawRivet, STEEL } from './metal.ts';

const THREAD = '#cfa458';
const BAR_GAP = SQ / 3;

function rosette(radius: number): XY[] {
  return star(8, radius, radius * 0.74);
}

export function paintRug(c: Context, area: Area): void {
  const [left, top, across, down] = inUnits(area);
  const [w, h] = [Math.max(across, down) / 2 - 12, Math.min(across, down) / 2 - 7];
  // Chosen by size, so that the rugs of a symmetric map match.
  const [field, border] = (area[2] * area[3]) % 4 ? ['#7c2c30', '#283450'] : ['#2c5454', '#642830'];
  const inset = (by: number): [number, number, number, number, number] => [
    by - w,
    by - h,
    2 * (w - by),
    2 * (h - by),
    0,
  ];
  at(c, left + across / 2, top + down / 2, across >= down ? 0 : TAU / 4, () => {
    for (let y = 2 - h; y < h; y += 3.5) box(c, -w - 7, y, 2 * w + 14, 1.3, 0, '#d8c8a0aa');
    box(c, ...inset(0), field, '#0b0f1488', 2);
    box(c, ...inset(4), border, THREAD, 1.2);
    dashed(c, [0.1, 9], () => box(c, ...inset(11), null, THREAD, 3.6));
    clipped(c, box(c, ...inset(18), field, THREAD, 1.4), () => {
      for (let x = -Math.ceil(w / 16) * 16; x < w; x += 16) {
        for (let y = -Math.ceil(h / 16) * 16; y < h; y += 16)
          shape(c, `M${x} ${y - 4}l4 4l-4 4l-4 -4z`, shade(field, (x + y) % 32 ? -0.25 : 0.12));
      }
      for (const u of [-1, 1])
        for (const v of [-1, 1])
          at(c, u * (w - 18), v * (h - 18), 0, () => poly(c, rosette(h * 0.3), border, THREAD, 1.2));
      [border, field, border, THREAD].forEach((fill, i) =>
        poly(c, rosette((h - 22) * (0.86 - i * 0.23)), fill, THREAD, 1.3),
      );
    });
    box(c, ...inset(0), gritTexture(c));
  });
}

/** Clockwork that turns in a furnace-lit pit, under bars. */
export function paintGrating(c: Context, area: Area): void {
  const [left, top, width, height] = inUnits(area);
  const random = seededAt(area[0], area[1], 12);
  const [w, h] = [width / 2 - 4, height / 2 - 4];
  const size = Math.min(w, h);
  at(c, left + width / 2, top + height / 2, 0, () => {
    const pit = box(c, -w, -h, 2 * w, 2 * h, 8, radial(c, 0, 0, Math.hypot(w, h), '#ffd060', '#f06420', '#701c0c'));
    clipped(c, pit, () => {
      for (const [x, y] of ngon(5, 0.86, random() * TAU))
        drawGear(c, x * w, y * h, size * (0.3 + random() * 0.1), pick([COPPER, STEEL], random), random());
      drawGear(c, 0, 0, size * 0.58, BRASS, random());
      box(c, -w, -h, 2 * w, 2 * h, 8, '#30100828', '#04081266', 22);
      let bars = '';
      for (let x = BAR_GAP - width / 2; x < w; x += BAR_GAP) bars += `M${x} ${-h}V${h}`;
      for (let y = BAR_GAP - height / 2; y < h; y += BAR_GAP) bars += `M${-w} ${y}H${w}`;
      shape(c, bars, null, '#14141a', 3.2);
      shape(c, bars, null, '#8c8c94', 1.2);
    });
    box(c, -w, -h, 2 * w, 2 * h, 8, null, INK, 9);
    box(c, -w, -h, 2 * w, 2 * h, 8, null, linear(c, -w, -h, w, h, BRASS, shade(BRASS, -0.4)), 6.5);
    times(area[2] * 2, (i) => [-h, h].forEach((y) => drawRivet(c, i * 32 + 12 - w, y)));
    times(area[3] * 2, (i) => [-w, w].forEach((x) => drawRivet(c, x, i * 32 + 12 - h)));
  });
}
