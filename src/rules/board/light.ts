import { perObject } from '../memo.ts';
import { type Board, indexOf, onBoard, withoutSmoke } from './board.ts';
import { squaresInSight } from './sight.ts';
import type { Square } from './square.ts';

const litSquares = perObject((board: Board) => {
  const lit = new Uint8Array(board.terrain.length);
  for (const { at, radius } of board.map.lamps) {
    for (const square of squaresInSight(board, at, radius)) lit[indexOf(board, square)] = 1;
  }
  return lit;
});

/** Every square is lit by day; on a dark map, those that a lamp reaches. */
export function isLit(board: Board, square: Square): boolean {
  return !board.map.dark || (onBoard(board, square) && litSquares(withoutSmoke(board))[indexOf(board, square)] === 1);
}
