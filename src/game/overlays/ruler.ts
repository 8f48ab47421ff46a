// A boxwood ruler that bends along a course. In CSS pixels.
import { centreOf } from '../../rules/board/square.ts';
import { at, clamp, INK, line, text, type Context } from '../art/brush.ts';
import { astern } from '../board/track.ts';
import { between, span } from '../motion/easing.ts';
import { toScreen, type View } from '../view/view.ts';
import type { Box } from './label-placement.ts';
import type { OverlayOf } from './overlay-of.ts';
import { textScale } from './text-size.ts';

const BURNT = '#2a1c0c';
/** Numbers closer than this many pixels would touch, so some are left out. */
const NUMBER_ROOM = 15;

function halfWidth(view: View): number {
  return clamp(view.size * 0.36, 8, 13) * textScale();
}

/** Boxes along the ruler, for labels to keep off. */
export function rulerBoxes(view: View, { through }: OverlayOf<'ruler'>): Box[] {
  const side = halfWidth(view) * 2;
  const points = through.map((square) => toScreen(view, centreOf(square)));
  return points.slice(1).flatMap((to, i) => {
    const from = points[i] ?? to;
    const count = Math.ceil(span(from, to) / side);
    return Array.from({ length: count }, (_, k) => ({
      ...between(from, to, (k + 0.5) / count),
      width: side,
      height: side,
    }));
  });
}

export function drawRuler(c: Context, view: View, { through }: OverlayOf<'ruler'>): void {
  const points = through.map((square) => toScreen(view, centreOf(square)));
  const [start, ...rest] = points;
  const length = rest.reduce((sum, point, i) => sum + span(points[i] ?? point, point), 0);
  if (!start || length < 1) return;
  const half = halfWidth(view);
  const course = new Path2D();
  for (const { x, y } of points) course.lineTo(x, y);
  const coat = (colour: string, width: number): void => {
    Object.assign(c, { strokeStyle: colour, lineWidth: width, lineCap: 'butt', lineJoin: 'round' });
    c.stroke(course);
  };
  at(c, 2, 3, 0, () => coat('#04081255', half * 2 + 2));
  coat(INK, half * 2 + 2);
  coat('#d9ac54', half * 2);
  coat('#efd08a', half * 2 - 3);
  coat('#f8e2a4', half * 0.9);

  const numberEvery = Math.ceil((NUMBER_ROOM * textScale()) / view.size);
  for (let quarter = 1; (quarter * view.size) / 4 <= length + 0.5; quarter++) {
    const distance = (quarter * view.size) / 4;
    // `astern` faces back the way it came; ticks go on whichever edge is the upper one.
    const { at: point, heading } = astern({ at: start, heading: 0 }, rest, Math.min(distance, length - 0.01));
    const forwards = Math.cos(heading) < 0.01;
    const whole = quarter % 4 === 0;
    const tick = half * (whole ? 0.85 : quarter % 2 ? 0.35 : 0.6);
    at(c, point.x, point.y, forwards ? heading + Math.PI : heading, () => {
      line(
        c,
        [
          [0, -half],
          [0, tick - half],
        ],
        BURNT,
        whole ? 1.3 : 0.8,
      );
      const inset = Math.max(0, distance + (quarter >= 40 ? 8 : 5) - length) * (forwards ? -1 : 1);
      if (quarter % (4 * numberEvery) === 0)
        text(c, String(quarter / 4), inset, half * 0.4, half * 0.7 + 4.5 * textScale(), BURNT);
    });
  }
}
