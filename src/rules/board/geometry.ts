import type { Point, Segment } from './square.ts';

/** Whatever comes this close to a line touches it. */
export const TOLERANCE = 1e-9;

/** The first and last share of a line's length, from 0 to 1, at which it touches something. */
export type Contact = readonly [number, number];

export function along([x1, y1, x2, y2]: Segment, share: number): Point {
  return { x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share };
}

/** Calls `visit` for each square that the line touches, edges and corners included, until it returns true. */
export function someSquareOn(line: Segment, visit: (x: number, y: number) => boolean): boolean {
  const steep = Math.abs(line[3] - line[1]) > Math.abs(line[2] - line[0]);
  const u1 = steep ? line[1] : line[0];
  const v1 = steep ? line[0] : line[1];
  const u2 = steep ? line[3] : line[2];
  const v2 = steep ? line[2] : line[3];
  const low = Math.min(u1, u2);
  const high = Math.max(u1, u2);
  const slope = u1 === u2 ? 0 : (v2 - v1) / (u2 - u1);
  for (let u = Math.floor(low - TOLERANCE); u <= high + TOLERANCE; u++) {
    const enters = v1 + slope * (Math.max(low, u) - u1);
    const leaves = v1 + slope * (Math.min(high, u + 1) - u1);
    const last = Math.max(enters, leaves) + TOLERANCE;
    for (let v = Math.floor(Math.min(enters, leaves) - TOLERANCE); v <= last; v++) {
      if (steep ? visit(v, u) : visit(u, v)) return true;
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
  return narrow(narrow([0, 1], x1, x2 - x1, x, x + 1), y1, y2 - y1, y, y + 1);
}

export function contactWithWall([x1, y1, x2, y2]: Segment, wall: Segment): Contact | null {
  const wx = wall[2] - wall[0];
  const wy = wall[3] - wall[1];
  const length = Math.sqrt(wx * wx + wy * wy);
  const ux = wx / length;
  const uy = wy / length;
  const fromX = x1 - wall[0];
  const fromY = y1 - wall[1];
  const across = narrow([0, 1], fromX * uy - fromY * ux, (x2 - x1) * uy - (y2 - y1) * ux, 0, 0);
  return narrow(across, fromX * ux + fromY * uy, (x2 - x1) * ux + (y2 - y1) * uy, 0, length);
}
