// The overlays that lie on a chart, under the vessels. In CSS pixels.
import { centreOf, type Point } from '../../rules/board/square.ts';
import {
  alpha,
  arc,
  at,
  box,
  clamp,
  dashed,
  disc,
  line,
  paint,
  polar,
  radial,
  shape,
  styled,
  TAU,
  type Context,
} from '../art/brush.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import { span } from '../motion/easing.ts';
import { toScreen, type View } from '../view/view.ts';
import type { OverlayOf } from './overlay-of.ts';

const ARROWHEAD = 'M5 0L-4 -3.6L-2 0L-4 3.6Z';
const CROSS = 'M-2.6 -2.6L2.6 2.6M2.6 -2.6L-2.6 2.6';
/** Places in a fan that lie within this many ruler lengths are shaded as one patch. */
const FAN_REACH = 2.5;
const TICK_ANGLE = TAU / 72;

export function drawSector(c: Context, view: View, sector: OverlayOf<'sector'>): void {
  const { from, to, live } = sector;
  const colour = TONE_COLOURS[sector.tone];
  const { x, y } = toScreen(view, centreOf(sector.at));
  const radius = sector.radius * view.size;
  const wedge = new Path2D();
  if (to - from < TAU - 0.001) wedge.moveTo(x, y);
  wedge.arc(x, y, radius, from, to);
  wedge.closePath();
  const washes = (live ? [0.02, 0.1, 0.2] : [0, 0.025, 0.07]).map((strength) => alpha(colour, strength));
  paint(c, wedge, radial(c, x, y, radius, ...washes));
  dashed(c, live ? [] : [6, 7], () => paint(c, wedge, null, alpha(colour, live ? 0.85 : 0.45), 1.4));
  dashed(c, [1.5, 6], () => arc(c, x, y, radius / 2, from, to, alpha(colour, live ? 0.8 : 0.35), 1.5));
  if (!live) return;
  for (let angle = from; angle <= to; angle += TICK_ANGLE) {
    line(c, [polar(radius - 7, angle, x, y), polar(radius, angle, x, y)], colour, 1.4);
  }
}

/** One broad stroke between all neighbours, which follows a crescent where an outline round it would not. */
function drawPatch(c: Context, points: readonly Point[], reach: number, width: number, colour: string): void {
  const web = new Path2D();
  points.forEach((from, i) => {
    for (const to of points.slice(i).filter((other) => span(from, other) <= reach)) {
      web.moveTo(from.x, from.y);
      web.lineTo(to.x + 0.01, to.y);
    }
  });
  paint(c, web, null, alpha(colour, 0.65), width + 2.6);
  styled(c, { globalCompositeOperation: 'destination-out' }, () => paint(c, web, null, '#000000bb', width));
}

/** It rubs out part of whatever is under it on the sheet, so it is drawn first. */
export function drawFan(c: Context, view: View, { poses, tone }: OverlayOf<'fan'>): void {
  const colour = TONE_COLOURS[tone];
  const scale = clamp(view.size / 20, 0.9, 1.7);
  const marks: (Point & { heading: number; blocked: boolean })[] = [];
  for (const pose of poses.toSorted((a, b) => Number(a.blocked) - Number(b.blocked))) {
    const point = toScreen(view, centreOf(pose.at));
    // Arrowheads that touch would run together into a blot.
    if (marks.every((other) => span(point, other) >= 8 * scale)) marks.push({ ...pose, ...point });
  }
  drawPatch(c, marks, FAN_REACH * view.size, view.size, colour);
  for (const mark of marks) {
    if (mark.blocked) at(c, mark.x, mark.y, 0, () => shape(c, CROSS, null, TONE_COLOURS.bad, 1.8), scale);
    else at(c, mark.x, mark.y, mark.heading, () => shape(c, ARROWHEAD, colour, '#0b0f1488', 0.7), scale);
  }
}

/** The middle of a region's top edge, on the chart. */
export function regionTop({ shape: ground }: OverlayOf<'region'>): Point {
  if ('centre' in ground) return { x: ground.centre.x, y: ground.centre.y - ground.radius };
  return { x: ground[0] + ground[2] / 2, y: ground[1] };
}

export function drawRegion(c: Context, view: View, { shape: ground }: OverlayOf<'region'>, colour: string): void {
  const { x, y } = toScreen(view, 'centre' in ground ? ground.centre : { x: ground[0], y: ground[1] });
  const edge =
    'centre' in ground
      ? disc(c, x, y, ground.radius * view.size)
      : box(c, x, y, ground[2] * view.size, ground[3] * view.size, 3);
  paint(c, edge, alpha(colour, 0.12), alpha(colour, 0.14), 8);
  dashed(c, [8, 8], () => paint(c, edge, null, colour, 2));
}
