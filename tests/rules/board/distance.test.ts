import { expect, test } from 'vitest';
import { distance, NEIGHBOURS } from '../../../src/rules/board/square.ts';
import { at } from './boards.ts';

test('board/distance: all eight neighbours are at 1', () => {
  expect(NEIGHBOURS.map((square) => distance(at(0, 0), square))).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
});

test('board/distance: it is the straight line, rounded to the nearest square', () => {
  expect([at(2, 1), at(2, 2), at(3, 4), at(10, 3), at(10, 4)].map((to) => distance(at(0, 0), to))).toEqual([
    2, 3, 5, 10, 11,
  ]);
});
