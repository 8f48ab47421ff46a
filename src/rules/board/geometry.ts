import type { Point, Segment } from './square.ts';

/** Whatever comes this close to a line touches it. */
export const TOLERANCE = 1e-9;

/** The first and last share of a line's length, from 0 to 1, at which it touches something. */
export type Contact = readonly [number, number];

const PLAINLY = 1e-5;
const WHOLE_LINE: Contact = [0, 1];

export function along([x1, y1, x2, y2]: Segment, share: number): Point {
  return { x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share };
}

/** A grid in which some squares are of interest. */
export interface Marks {
  readonly width: number;
  readonly height: number;
  /** For each square, the first such column at or after it in its row, or the width if there is none. */
  readonly nextMark: Uint16Array;
}

export function marksOf(width: number, height: number, isMarked: (index: number) => boolean): Marks {
  const nextMark = new Uint16Array(width * height);
  for (let index = nextMark.length - 1; index >= 0; index--) {
    const x = index % width;
    nextMark[index] = isMarked(index) ? x : x === width - 1 ? width : nextMark[index + 1]!;
  }
  return { width, height, nextMark };
}

/**
 * Calls `visit` for each marked square that the line touches, edges and corners included, until that returns true.
 * This is the inner loop of all sight: it crosses an empty stretch of a row in one step, and allocates nothing.
 */
export function someMarkOn(
  line: Segment,
  { width, height, nextMark }: Marks,
  visit: (x: number, y: number) => boolean,
): boolean {
  const x1 = line[0];
  const y1 = line[1];
  const level = Math.abs(line[3] - y1) < TOLERANCE;
  const run = level ? 0 : (line[2] - x1) / (line[3] - y1);
  const top = Math.min(y1, line[3]);
  const bottom = Math.max(y1, line[3]);
  // Truncating stands for flooring, because nothing below 0 is wanted.
  const firstRow = (top - TOLERANCE) | 0;
  const lastRow = Math.min(height - 1, (bottom + TOLERANCE) | 0);
  for (let i = 0; i <= lastRow - firstRow; i++) {
    const y = y1 === top ? firstRow + i : lastRow - i;
    const enters = level ? x1 : x1 + run * ((top > y ? top : y) - y1);
    const leaves = level ? line[2] : x1 + run * ((bottom < y + 1 ? bottom : y + 1) - y1);
    const last = Math.min(width - 1, ((enters > leaves ? enters : leaves) + TOLERANCE) | 0);
    for (let x = ((enters < leaves ? enters : leaves) - TOLERANCE) | 0; x <= last; x++) {
      x = nextMark[y * width + x]!;
      if (x <= last && visit(x, y)) return true;
    }
  }
  return false;
}

/** Narrows a contact to where `start + share × change` lies between two bounds. */
function narrow(contact: Contact | null, start: number, change: number, low: number, high: number): Contact | null {
  if (!contact) return null;
  if (Math.abs(change) < TOLERANCE) return start >= low - TOLERANCE && start <= high + TOLERANCE ? contact : null;
  const a = (low - TOLERANCE - start) / change;
  const b = (high + TOLERANCE - start) / change;
  const first = Math.max(contact[0], Math.min(a, b));
  const last = Math.min(contact[1], Math.max(a, b));
  return first <= last ? [first, last] : null;
}

export function contactWithSquare([x1, y1, x2, y2]: Segment, x: number, y: number): Contact | null {
  return narrow(narrow(WHOLE_LINE, x1, x2 - x1, x, x + 1), y1, y2 - y1, y, y + 1);
}

function sideOf(line: Segment, x: number, y: number): number {
  return (line[2] - line[0]) * (y - line[1]) - (line[3] - line[1]) * (x - line[0]);
}

export function contactWithWall(line: Segment, wall: Segment): Contact | null {
  // Most walls near a line lie plainly to one side of it.
  const [first, second] = [sideOf(line, wall[0], wall[1]), sideOf(line, wall[2], wall[3])];
  if (Math.min(first, second) > PLAINLY || Math.max(first, second) < -PLAINLY) return null;
  const wx = wall[2] - wall[0];
  const wy = wall[3] - wall[1];
  const length = Math.sqrt(wx * wx + wy * wy);
  const ux = wx / length;
  const uy = wy / length;
  const fromX = line[0] - wall[0];
  const fromY = line[1] - wall[1];
  const dx = line[2] - line[0];
  const dy = line[3] - line[1];
  const across = narrow(WHOLE_LINE, fromX * uy - fromY * ux, dx * uy - dy * ux, 0, 0);
  return narrow(across, fromX * ux + fromY * uy, dx * ux + dy * uy, 0, length);
}
