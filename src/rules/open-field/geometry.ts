// Lines and outlines in hundredths of a ruler length, with sines from a table so that every browser agrees.
import type { Point } from '../board/square.ts';
import type { Outline } from './chart.ts';

/** Headings are steps of 15°, clockwise from east. */
export const HEADINGS = 24;

const QUARTER_OF_SINES = [0, 0.258819, 0.5, Math.SQRT1_2, 0.866025, 0.965926, 1];

export function turned(heading: number, steps: number): number {
  return (((heading + steps) % HEADINGS) + HEADINGS) % HEADINGS;
}

function sine(heading: number): number {
  const half = heading % 12;
  return (heading < 12 ? 1 : -1) * QUARTER_OF_SINES[half > 6 ? 12 - half : half]!;
}

const DIRECTIONS = Array.from({ length: HEADINGS }, (_, heading): Point => ({
  x: sine(turned(heading, 6)),
  y: sine(heading),
}));

export function directionOf(heading: number): Point {
  return DIRECTIONS[heading]!;
}

/** Rounded away from the start alike in every direction, so that a mirrored move is mirrored exactly. */
export function ahead(from: Point, heading: number, distance: number): Point {
  const whole = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));
  const { x, y } = directionOf(heading);
  return { x: from.x + whole(x * distance), y: from.y + whole(y * distance) };
}

export function span(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function gapToLine(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = Math.min(1, Math.max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  const x = a.x + dx * share - point.x;
  const y = a.y + dy * share - point.y;
  return Math.sqrt(x * x + y * y);
}

function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

export function gapBetweenLines(a: Point, b: Point, c: Point, d: Point): number {
  if (sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0) return 0;
  return Math.min(gapToLine(a, c, d), gapToLine(b, c, d), gapToLine(c, a, b), gapToLine(d, a, b));
}

export function encloses(outline: Outline, { x, y }: Point): boolean {
  let inside = false;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const a = outline[i]!;
    const b = outline[j]!;
    if (a.y > y !== b.y > y && x < ((b.x - a.x) * (y - a.y)) / (b.y - a.y) + a.x) inside = !inside;
  }
  return inside;
}

/** How far the point is from the nearest outline; 0 inside one. */
export function gapToOutlines(outlines: readonly Outline[], point: Point): number {
  let gap = Infinity;
  for (const outline of outlines) {
    if (encloses(outline, point)) return 0;
    for (let i = 0; i < outline.length; i++) gap = Math.min(gap, gapToLine(point, outline.at(i - 1)!, outline[i]!));
  }
  return gap;
}

/** Whether the line from a to b comes within `margin` of the outline's edge. */
export function nearsEdge(outline: Outline, a: Point, b: Point, margin: number): boolean {
  const left = Math.min(a.x, b.x) - margin;
  const right = Math.max(a.x, b.x) + margin;
  const top = Math.min(a.y, b.y) - margin;
  const bottom = Math.max(a.y, b.y) + margin;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const c = outline[i]!;
    const d = outline[j]!;
    if (
      (c.x < left && d.x < left) ||
      (c.x > right && d.x > right) ||
      (c.y < top && d.y < top) ||
      (c.y > bottom && d.y > bottom)
    )
      continue;
    if (gapBetweenLines(a, b, c, d) <= margin) return true;
  }
  return false;
}

export function touches(outline: Outline, a: Point, b: Point, margin = 0): boolean {
  return nearsEdge(outline, a, b, margin) || encloses(outline, a);
}
