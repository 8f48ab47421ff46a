import type { Point } from '../../rules/board/square.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
export const easeInOut = (t: number): number => t * t * (3 - 2 * t);
/** Up to 1 and back to 0. */
export const hump = (t: number): number => 4 * t * (1 - t);

/** How far `t` is through the part of an animation that runs from `start` to `end`. */
export function phase(t: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (t - start) / (end - start)));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function span(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function ahead(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

/** The signed angle from one heading to another, the short way round. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}
