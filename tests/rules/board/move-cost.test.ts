import { expect, test } from 'vitest';
import fc from 'fast-check';
import { terrainAt } from '../../../src/rules/board/board.ts';
import { floodFrom, floodTowards, routeOut } from '../../../src/rules/board/flood.ts';
import { findRoute } from '../../../src/rules/board/route.ts';
import type { Square } from '../../../src/rules/board/square.ts';
import { stepCost } from '../../../src/rules/board/steps.ts';
import { anyBoard, anySquare, at, drawn } from './boards.ts';

test('board/move-cost: a straight step costs 1 and a diagonal 2, and steps add up', () => {
  const flood = floodFrom(drawn('. . . .\n. . . .'), at(0, 0));
  expect([at(1, 0), at(1, 1), at(3, 1)].map((square) => flood.costAt(square))).toEqual([1, 2, 4]);
});

test.each([['.', 1], [',', 2], ['s', 2], ...'~cb=mk#'.split('').map((letter): [string, number] => [letter, Infinity])])(
  'board/move-cost: entering %s costs %d',
  (letter, cost) => {
    expect(stepCost(drawn(`. ${letter}`), at(0, 0), at(1, 0))).toBe(cost);
  },
);

test('board/move-cost: a flood keeps within its budget', () => {
  expect(floodFrom(drawn('. , . .'), at(0, 0), { budget: 3 }).squares.map(({ cost }) => cost)).toEqual([0, 2, 3]);
});

test('board/move-cost: floods and routes agree on every cost', () => {
  const agree = fc.property(
    anyBoard,
    anySquare,
    anySquare,
    fc.array(anySquare, { maxLength: 3 }),
    (board, from, to, others) => {
      fc.pre(terrainAt(board, from).cost > 0);
      const blocked = others.filter((one) => [from, to].every(({ x, y }) => one.x !== x || one.y !== y));
      const costOf = (path: Square[] | null) =>
        path?.reduce((sum, square, i) => sum + stepCost(board, path[i - 1] ?? from, square), 0) ?? Infinity;
      const flood = floodFrom(board, from, { blocked });
      const cost = flood.costAt(to);
      expect(costOf(findRoute(board, from, to, blocked))).toBe(cost);
      expect(floodTowards(board, [to], blocked).costAt(from)).toBe(cost);
      expect(costOf(cost < Infinity ? routeOut(board, flood, to) : null)).toBe(cost);
    },
  );
  fc.assert(agree, { seed: 1, numRuns: 1000 });
});
