import type { Square } from '../../../rules/board/square.ts';
import type { SquareTest } from './outline.ts';

/** A square's place in a straight line of like squares. */
export interface Run {
  readonly down: boolean;
  readonly index: number;
  readonly length: number;
}

/** Packs a place into a sprite's variant. The bits are: runs down the map, starts here, ends here. */
export function joinsOf({ down, index, length }: Run): number {
  return Number(down) + (index === 0 ? 2 : 0) + (index === length - 1 ? 4 : 0);
}

function count({ x, y }: Square, dx: number, dy: number, test: SquareTest): number {
  let steps = 0;
  while (test(x + dx * (steps + 1), y + dy * (steps + 1))) steps++;
  return steps;
}

/** Rows come first, so that a block is a stack of rows and no square belongs to two runs. */
export function runThrough(square: Square, test: SquareTest): Run {
  const inRow: SquareTest = (x, y) => test(x - 1, y) || test(x + 1, y);
  const down = !inRow(square.x, square.y);
  const [dx, dy] = down ? [0, 1] : [1, 0];
  const belongs: SquareTest = (x, y) => test(x, y) && inRow(x, y) !== down;
  const index = count(square, -dx, -dy, belongs);
  return { down, index, length: index + 1 + count(square, dx, dy, belongs) };
}
