// The outlines that strokes make on a chart.
import { type Point, shifted } from '../rules/board/square.ts';
import type { FieldSize } from '../rules/match/scenario-faults.ts';
import { MARGIN, MOST_CORNERS } from '../rules/open-field/chart-schema.ts';
import { span } from '../rules/open-field/geometry.ts';
import type { Place } from '../sandbox/scene.ts';
import { clamp, rounded } from './field.ts';
import { endsOf } from './strokes.ts';
import type { Stroke } from './tool.ts';

/** A coast that is drawn this near to the edge is carried off the field. */
const NEAR_EDGE = 1;
const OVERHANG = MARGIN / 2;
const SLANT = 0.6;
/** In square lengths: a corner that adds less than this to a freehand outline is a tremor of the hand. */
const SLIGHTEST_CORNER = 0.12;
/** Room for the corners that close a coast round the edge of the field. */
const SPARE_CORNERS = 6;

/** As a file has it. */
export function written({ width, height }: FieldSize, { x, y }: Point): Place {
  return [rounded(clamp(x, -MARGIN, width + MARGIN), 100), rounded(clamp(y, -MARGIN, height + MARGIN), 100)];
}

export function circle({ x, y }: Point, radius: number, corners = 48, ragged = 0): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const [angle, reach] = [(2 * Math.PI * i) / corners, radius * (1 + ragged * Math.sin(i * 2.4 + x + 3 * y))];
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

export function areaInside(outline: readonly Point[]): number {
  return Math.abs(outline.reduce((sum, b, i) => sum + outline.at(i - 1)!.x * b.y - b.x * outline.at(i - 1)!.y, 0)) / 2;
}

/** Drops the corner that matters least, again and again (Visvalingam's method). The two ends stay. */
function simplified(points: readonly Point[]): Point[] {
  const kept = [...points];
  while (kept.length > 3) {
    const weights = kept.slice(1, -1).map((_, i) => areaInside(kept.slice(i, i + 3)));
    const least = Math.min(...weights);
    if (least >= SLIGHTEST_CORNER && kept.length <= MOST_CORNERS - SPARE_CORNERS) break;
    kept.splice(weights.indexOf(least) + 1, 1);
  }
  return kept;
}

export function outlineUnder(stroke: Stroke): Point[] {
  const [a, b] = endsOf(stroke);
  if (stroke.shape === 'rectangle') return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];
  return stroke.shape === 'corners' ? [...stroke.points] : simplified(stroke.points);
}

/** A coast that touches the edge runs off it, and one from edge to edge is closed the short way round the field. */
export function carriedOff({ width, height }: FieldSize, outline: readonly Point[], open: boolean): Point[] {
  const beyond = (value: number, extent: number): number =>
    value <= NEAR_EDGE ? -OVERHANG : value >= extent - NEAR_EDGE ? extent + OVERHANG : value;
  const off = ({ x, y }: Point): Point => ({ x: beyond(x, width), y: beyond(y, height) });
  const [first, last] = [outline[0]!, outline.at(-1)!];
  if (!open || [first, last].some((end) => span(end, off(end)) === 0)) return outline.map(off);
  const whole = 2 * Math.PI;
  const bearing = ({ x, y }: Point): number => Math.atan2(y / height - 0.5, x / width - 0.5);
  const clockwise = (to: Point): number => (bearing(to) - bearing(off(last)) + whole) % whole;
  const onward = (to: Point): number => (clockwise(off(first)) <= Math.PI ? clockwise(to) : whole - clockwise(to));
  const corners = [0, width]
    .flatMap((x) => [0, height].map((y) => off({ x, y })))
    .filter((corner) => onward(corner) < onward(off(first)))
    .toSorted((a, b) => onward(a) - onward(b));
  // An edge that ran exactly square to the field would be drawn as a quay.
  const aslant = (end: Point): Point => shifted(off(end), { x: SLANT, y: SLANT });
  return [aslant(first), first, ...outline.slice(1, -1).map(off), last, aslant(last), ...corners];
}
