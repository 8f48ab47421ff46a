import { expect, test } from 'vitest';
import { sees } from '../../../src/rules/board/sight.ts';
import { stepCost } from '../../../src/rules/board/steps.ts';
import { table } from '../crimson-blues/table.ts';
import { at, drawn } from './boards.ts';

const across = (extras: Parameters<typeof drawn>[1]) => {
  const board = drawn('. .', extras);
  return [stepCost(board, at(0, 0), at(1, 0)), stepCost(board, at(1, 0), at(0, 0)), sees(board, at(0, 0), at(1, 0))];
};

test('board/thin-walls: a wall blocks sight and steps, on or off the grid lines', () => {
  expect(across({ walls: [[1, 0, 1, 1]] })).toEqual([Infinity, Infinity, false]);
  expect(across({ walls: [[0.7, 0, 1.4, 1]] })).toEqual([Infinity, Infinity, false]);
});

test('board/thin-walls: a step is blocked by a wall that only touches its line', () => {
  expect(across({ walls: [[1, 0, 1, 0.5]] })).toEqual([Infinity, Infinity, true]);
  expect(across({ walls: [[1, 0, 1, 0.49]] })).toEqual([1, 1, true]);
});

test('board/thin-walls: a closed door blocks sight and costs 1 more; an open one and an opening block nothing', () => {
  expect(across({ doors: [[1, 0, 1, 1]] })).toEqual([2, 2, false]);
  expect(across({ doors: [[1, 0, 1, 1]], openDoors: [0] })).toEqual([1, 1, true]);
  expect(across({ openings: [[1, 0, 1, 1]] })).toEqual([1, 1, true]);
});

test('board/thin-walls: a door stays open once somebody has stepped through', () => {
  const battle = table('B A . . . . . t', { doors: [[2, 0, 2, 1]] });
  expect(battle.refusal('A', 'move', [6, 0])).toMatch(/^No route/);
  expect(battle.refusal('t', 'aimed-fire', 'B')).toBe('No line of sight to B.');
  expect(battle.act('A', 'move', [5, 0]).refusal('t', 'aimed-fire', 'B')).toBeNull();
});
