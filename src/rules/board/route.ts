import EasyStar from 'easystarjs';
import { perObject } from '../memo.ts';
import { type Board, onBoard, terrainAt, WALLED } from './board.ts';
import type { Square } from './square.ts';

const NO_WAY = 0;

/**
 * EasyStar prices tiles, but a door prices an edge. So its grid has a tile for each square and one for each edge
 * between two, priced so that an edge and the square after it cost twice the step.
 */
function tileAt(board: Board, column: number, row: number): number {
  const index = (row >> 1) * board.width + (column >> 1);
  if (column % 2 === 1 && row % 2 === 1) return NO_WAY;
  if (column % 2 === 0 && row % 2 === 0) return Math.max(NO_WAY, 2 * board.terrain[index]!.cost - 1);
  const edge = (column % 2 === 1 ? board.eastEdges : board.southEdges)[index]!;
  return edge === WALLED ? NO_WAY : 1 + 2 * edge;
}

const finderFor = perObject((board: Board) => {
  const grid = Array.from({ length: 2 * board.height - 1 }, (_, row) =>
    Array.from({ length: 2 * board.width - 1 }, (_cell, column) => tileAt(board, column, row)),
  );
  const prices = [...new Set(grid.flat())].filter((tile) => tile !== NO_WAY);
  const finder = new EasyStar.js();
  finder.enableSync();
  finder.setGrid(grid);
  finder.setAcceptableTiles(prices);
  for (const price of prices) finder.setTileCost(price, price);
  return finder;
});

/** The straight steps of a cheapest route of any length, without its first square; null if there is none. */
export function findRoute(board: Board, from: Square, to: Square, blocked: readonly Square[] = []): Square[] | null {
  if (!onBoard(board, from) || terrainAt(board, to).cost === 0) return null;
  const finder = finderFor(board);
  finder.stopAvoidingAllAdditionalPoints();
  for (const { x, y } of blocked) finder.avoidAdditionalPoint(2 * x, 2 * y);
  let route: Square[] | null = null;
  finder.findPath(2 * from.x, 2 * from.y, 2 * to.x, 2 * to.y, (tiles: Square[] | null) => {
    route = tiles?.filter((_, i) => i > 0 && i % 2 === 0).map(({ x, y }) => ({ x: x / 2, y: y / 2 })) ?? null;
  });
  finder.calculate();
  return route;
}
