import type { Point, Segment } from './square.ts';

/** Whatever comes this close to a line touches it. */
export const TOLERANCE = 1e-9;

/** The first and last share of a line's length, from 0 to 1, at which it touches something. */
export type Contact = readonly [number, number];

const WHOLE_LINE: Contact = [0, 1];

export function along([x1, y1, x2, y2]: Segment, share: number): Point {
  return { x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share };
}

/** A grid in which the squares of interest are not 0. */
export interface Marks {
  readonly width: number;
  readonly height: number;
  readonly marks: Uint8Array;
}

/**
 * Calls `visit` for each marked square that the line touches, edges and corners included, from its first end on,
 * until that returns true. This is the inner loop of all sight, so it allocates nothing.
 */
export function someMarkOn(line: Segment, grid: Marks, visit: (x: number, y: number) => boolean): boolean {
  const { width, height, marks } = grid;
  const steep = Math.abs(line[3] - line[1]) > Math.abs(line[2] - line[0]);
  const u1 = steep ? line[1] : line[0];
  const v1 = steep ? line[0] : line[1];
  const u2 = steep ? line[3] : line[2];
  const v2 = steep ? line[2] : line[3];
  const low = Math.min(u1, u2);
  const high = Math.max(u1, u2);
  const slope = u1 === u2 ? 0 : (v2 - v1) / (u2 - u1);
  const firstU = Math.max(0, Math.floor(low - TOLERANCE));
  const lastU = Math.min((steep ? height : width) - 1, Math.floor(high + TOLERANCE));
  const lastRow = (steep ? width : height) - 1;
  for (let i = 0; i <= lastU - firstU; i++) {
    const u = u1 < u2 ? firstU + i : lastU - i;
    const enters = v1 + slope * ((low > u ? low : u) - u1);
    const leaves = v1 + slope * ((high < u + 1 ? high : u + 1) - u1);
    const lastV = (enters > leaves ? enters : leaves) + TOLERANCE;
    // Truncating stands for flooring, because nothing below 0 is wanted.
    for (let v = Math.max(0, ((enters < leaves ? enters : leaves) - TOLERANCE) | 0); v <= lastV && v <= lastRow; v++) {
      if (marks[steep ? u * width + v : v * width + u] !== 0 && (steep ? visit(v, u) : visit(u, v))) return true;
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

export function contactWithWall(line: Segment, wall: Segment): Contact | null {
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
