/** A square of the grid, counted from 0,0 at the top left. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A position in units of squares: grid lines are whole numbers, so the centre of square 0,0 is 0.5, 0.5. */
export type Point = Square;

/** x1, y1, x2, y2, as points. */
export type Segment = readonly [number, number, number, number];

/** Left square, top square, width, height. */
export type Area = readonly [number, number, number, number];

export const NEIGHBOURS: readonly Square[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

export function sameSquare(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

export function shifted(square: Square, by: Square, times = 1): Square {
  return { x: square.x + by.x * times, y: square.y + by.y * times };
}

export function centreOf(square: Square): Point {
  return { x: square.x + 0.5, y: square.y + 0.5 };
}

/** board/distance: the straight line between centres, to the nearest square. */
export function distance(a: Square, b: Square): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.round(Math.sqrt(dx * dx + dy * dy));
}

export function inArea({ x, y }: Square, [left, top, width, height]: Area): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

export function squaresOf([left, top, width, height]: Area): Square[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: left + (i % width), y: top + Math.floor(i / width) }));
}

export function squareName({ x, y }: Square): string {
  return `${x},${y}`;
}
