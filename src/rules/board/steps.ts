import { type Board, indexOf, onBoard, thinWallsBetween, WALLED } from './board.ts';
import type { Square } from './square.ts';

export const STRAIGHT_STEPS: readonly Square[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** board/move-cost: the price of one straight step, or Infinity if it cannot be taken. */
export function stepCost(board: Board, from: Square, to: Square): number {
  if (!onBoard(board, from) || !onBoard(board, to)) return Infinity;
  return stepPrice(board, indexOf(board, from), indexOf(board, to), from.y === to.y);
}

/** The same between two indices of the board, in a row or in a column. */
export function stepPrice(board: Board, from: number, to: number, inARow: boolean): number {
  const edge = (inARow ? board.eastEdges : board.southEdges)[Math.min(from, to)]!;
  const ground = board.groundCosts[to]!;
  return ground === 0 || edge === WALLED ? Infinity : ground + edge;
}

/** The closed doors that a step goes through. */
export function doorsCrossed(board: Board, from: Square, to: Square): number[] {
  if (!board.thinWalls[indexOf(board, from)] && !board.thinWalls[indexOf(board, to)]) return [];
  const straight = Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
  // An edge that adds nothing to the step has no door on it.
  if (straight && stepCost(board, from, to) === board.groundCosts[indexOf(board, to)]) return [];
  return thinWallsBetween(board, from, to).flatMap(({ door }) => door ?? []);
}

export function doorsAlong(board: Board, from: Square, path: readonly Square[]): number[] {
  const doors: number[] = [];
  for (let i = 0; i < path.length; i++) {
    for (const door of doorsCrossed(board, i === 0 ? from : path[i - 1]!, path[i]!)) doors.push(door);
  }
  return doors;
}

export interface Stride extends Square {
  readonly cost: number;
}

/** board/corners: a diagonal is two straight steps, and is drawn as one when both ways round are open. */
export function strides(
  board: Board,
  from: Square,
  path: readonly Square[],
  blocked: readonly Square[] = [],
): Stride[] {
  const drawn: Stride[] = [];
  for (let i = 0, here = from; i < path.length; i++) {
    const [next, after] = [path[i]!, path[i + 1]];
    let stride: Stride = { x: next.x, y: next.y, cost: stepCost(board, here, next) };
    if (after && after.x !== here.x && after.y !== here.y) {
      const other = { x: here.x + after.x - next.x, y: here.y + after.y - next.y };
      const cost = stride.cost + stepCost(board, next, after);
      const open = !blocked.some(({ x, y }) => x === other.x && y === other.y);
      if (open && stepCost(board, here, other) + stepCost(board, other, after) < Infinity) {
        stride = { x: after.x, y: after.y, cost };
        i++;
      }
    }
    drawn.push(stride);
    here = stride;
  }
  return drawn;
}
