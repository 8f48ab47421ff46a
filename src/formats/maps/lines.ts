// Thin walls, doors and lamps, as other programs place them.
import { along } from '../../rules/board/geometry.ts';
import { WIDEST_LAMP } from '../../rules/board/grid-map.ts';
import type { Point } from '../../rules/board/square.ts';
import { InputError } from '../../rules/input-error.ts';
import { LIMITS } from '../record.ts';

export type Line = [number, number, number, number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A record holds each line twice, as five values, and needs a quarter of its room for the rest. */
const MOST_LINES = (LIMITS.valuesInPart * 0.75) / 10;

export function checkLineCount(count: number): void {
  if (count > MOST_LINES) throw new InputError(`The map has ${count} walls and doors; the limit is ${MOST_LINES}.`);
}

/** Without the noise that subtraction leaves. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/** The first and last share of the way at which a coordinate lies between 0 and the limit. */
function sharesWithin(start: number, end: number, limit: number): [number, number] {
  if (start === end) return tidy(start) >= 0 && tidy(start) <= limit ? [0, 1] : [1, 0];
  const shares = [start / (start - end), (start - limit) / (start - end)];
  return [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
}

/** The part that lies on the map, or null if that has no length. */
function clippedLine(from: Point, to: Point, { width, height }: Size): Line | null {
  const [across, down] = [sharesWithin(from.x, to.x, width), sharesWithin(from.y, to.y, height)];
  const [first, last] = [Math.max(across[0], down[0]), Math.min(across[1], down[1])];
  if (!(first < last)) return null;
  const line = [first, last].flatMap((share) => {
    const { x, y } = along([from.x, from.y, to.x, to.y], share);
    return [Math.min(width, Math.max(0, tidy(x))), Math.min(height, Math.max(0, tidy(y)))];
  }) as Line;
  return line[0] === line[2] && line[1] === line[3] ? null : line;
}

/** The lines between neighbouring points, and how many of them miss the map. A repeated point makes none. */
export function linesThrough(paths: readonly (readonly Point[])[], size: Size): { lines: Line[]; outside: number } {
  const lines: Line[] = [];
  let outside = 0;
  for (const path of paths) {
    for (let i = 1; i < path.length; i++) {
      const [from, to] = [path[i - 1]!, path[i]!];
      const line = clippedLine(from, to, size);
      if (line) lines.push(line);
      else if (from.x !== to.x || from.y !== to.y) outside++;
    }
  }
  return { lines, outside };
}

/** The square under a point, or null off the map. */
export function squareUnder({ x, y }: Point, { width, height }: Size): [number, number] | null {
  return x >= 0 && y >= 0 && x < width && y < height ? [Math.floor(x) + 0, Math.floor(y) + 0] : null;
}

export function lampRadius(squares: number): number {
  return Math.min(WIDEST_LAMP, Math.max(1, Math.round(squares)));
}
