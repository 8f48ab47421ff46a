// Routes, rings, rays and lines, in CSS pixels.
import { centreOf, type Point } from '../../rules/board/square.ts';
import {
  alpha,
  arc,
  at,
  cased,
  clamp,
  dashed,
  disc,
  INK,
  line,
  poly,
  SQ,
  TAU,
  type Context,
  type XY,
} from '../art/brush.ts';
import { TONE_COLOURS } from '../art/palette.ts';
import { ahead, bearing, between, hump, span, turnBetween } from '../motion/easing.ts';
import type { DrawnRay } from '../stage.ts';
import { toScreen, type View } from '../view/view.ts';
import type { OverlayOf } from './overlay-of.ts';
import { drawCross } from './symbols.ts';

const CASING = '#0b0f14aa';
/** In squares: lines start at the rim of a base, so as not to strike out the figure. */
const RIM = 0.46;
const ARC_POINTS = 24;

const xy = ({ x, y }: Point): XY => [x, y];

/** Symbols follow the zoom only so far, so that they neither vanish nor swamp the board. */
export function symbolScale(view: View): number {
  return clamp(view.size / SQ + 0.1, 0.55, 1.4);
}

/** The height of a throw, in squares, at the top of its arc. */
export function arcHeight(length: number): number {
  return Math.min(2.5, 0.5 + length * 0.16);
}

export function drawArrow(
  c: Context,
  view: View,
  points: readonly Point[],
  colour: string,
  dashes: boolean,
  width: number,
  head = 1,
): void {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return;
  const scale = symbolScale(view);
  dashed(c, dashes ? [7 * scale, 10 * scale] : [], () => cased(c, points.map(xy), colour, width * scale, CASING));
  at(
    c,
    tip.x,
    tip.y,
    bearing(before, tip),
    () =>
      poly(
        c,
        [
          [8, 0],
          [-10, -10],
          [-6, 0],
          [-10, 10],
        ],
        colour,
        INK,
      ),
    scale * head,
  );
}

/** With `toRim`, the arrow stops short of a ghost that stands at its end. */
export function drawRoute(c: Context, view: View, route: OverlayOf<'route'>, toRim: boolean): void {
  const colour = TONE_COLOURS[route.tone];
  const centres = route.squares.map((square) => toScreen(view, centreOf(square)));
  const [first, second] = centres;
  const [before, last] = centres.slice(-2);
  if (!first || !second || !before || !last) return;
  const stops = centres.slice(1, -1);
  const start = ahead(first, bearing(first, second), RIM * view.size * 0.9);
  const end = ahead(last, bearing(last, before), toRim ? RIM * view.size : 0);
  drawArrow(c, view, [start, ...stops, end], colour, route.dashed, 4);
  for (const { x, y } of stops) disc(c, x, y, 4.6 * symbolScale(view), INK, colour, 2.4 * symbolScale(view));
}

export function drawLine(c: Context, view: View, { from, to, tone, style }: OverlayOf<'line'>): void {
  const length = span(from, to);
  if (length === 0) return;
  const colour = TONE_COLOURS[tone];
  const along = (share: number): Point => toScreen(view, centreOf(between(from, to, share)));
  const rim = Math.min(0.4, RIM / length);
  if (style !== 'arc') {
    const points = [along(rim), along(1 - rim)].map(xy);
    dashed(c, style === 'dashed' ? [8, 8] : [], () => cased(c, points, colour, 2, CASING));
    return;
  }
  dashed(c, [2, 7], () => line(c, [along(rim), along(1)].map(xy), '#0b0f1488', 2.5));
  const flight = Array.from({ length: ARC_POINTS + 1 }, (_, i) => {
    const share = rim / 2 + ((1 - rim / 2) * i) / ARC_POINTS;
    const { x, y } = along(share);
    return { x, y: y - hump(share) * arcHeight(length) * view.size };
  });
  drawArrow(c, view, flight, colour, true, 3);
}

/** The angles between which a ring may cross the screen, or null if it does not. Dashing a whole ring is slow. */
function visibleSweep(view: View, centre: Point, radius: number): [number, number] | null {
  const corners = [0, view.width].flatMap((x) => [0, view.height].map((y) => ({ x, y })));
  const nearest = span(centre, { x: clamp(centre.x, 0, view.width), y: clamp(centre.y, 0, view.height) });
  if (radius < nearest || corners.every((corner) => span(centre, corner) < radius)) return null;
  if (nearest === 0) return [0, TAU];
  const middle = bearing(centre, { x: view.width / 2, y: view.height / 2 });
  const turns = corners.map((corner) => turnBetween(middle, bearing(centre, corner)));
  return [middle + Math.min(...turns), middle + Math.max(...turns)];
}

export function drawRings(c: Context, view: View, overlay: OverlayOf<'rings'>): void {
  const centre = toScreen(view, centreOf(overlay.at));
  for (const { radius, active } of overlay.rings) {
    const sweep = visibleSweep(view, centre, radius * view.size);
    if (!sweep) continue;
    const stroke = (colour: string, width: number): Path2D =>
      arc(c, centre.x, centre.y, radius * view.size, ...sweep, colour, width);
    if (active) {
      stroke('#0b0f1440', 4);
      stroke(alpha(TONE_COLOURS.aim, 0.9), 2);
    } else dashed(c, [6, 7], () => stroke('#f4f1e6aa', 1.3));
  }
}

function endingAtRim(ray: DrawnRay): DrawnRay {
  const { from, to, stop, graze } = ray;
  const room = Math.min(span(stop ?? graze ?? from, to), span(from, to) / 3);
  return { ...ray, to: ahead(to, bearing(to, from), Math.min(RIM, room)) };
}

export function drawRays(c: Context, view: View, wholeRays: readonly DrawnRay[]): void {
  const rays = wholeRays.map(endingAtRim);
  const { aim, bad } = TONE_COLOURS;
  const scale = symbolScale(view);
  const pixel = (point: Point): XY => xy(toScreen(view, point));
  const stroke = (from: Point, to: Point, colour: string, dashes: readonly number[]): void =>
    dashed(c, dashes, () => {
      line(c, [pixel(from), pixel(to)], '#0b0f1450', 3.2);
      line(c, [pixel(from), pixel(to)], colour, 1.5);
    });
  for (const { from, to, stop, graze } of rays) {
    const turn = stop ?? graze ?? to;
    const start = ahead(from, bearing(from, to), Math.min(RIM, span(from, turn)));
    if (stop) {
      stroke(start, stop, bad, [7, 6]);
      dashed(c, [0.5, 6], () => line(c, [pixel(stop), pixel(to)], alpha(bad, 0.7), 1.5));
      continue;
    }
    line(c, [pixel(start), pixel(turn)], '#ffb02030', 5);
    stroke(start, turn, aim, []);
    if (graze) stroke(graze, to, aim, [4, 5]);
  }
  for (const { to, stop, graze } of rays) {
    if (stop) at(c, ...pixel(stop), 0, drawCross, scale * 0.85);
    else disc(c, ...pixel(to), 3.2 * scale, aim, INK, 1.2);
    if (graze && !stop) disc(c, ...pixel(graze), 4 * scale, INK, aim, 1.6);
  }
}
