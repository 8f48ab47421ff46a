import { expect, test } from 'vitest';
import { bandAt } from '../../../src/rules/crimson-blues/range-bands.ts';
import { apart, table } from './table.ts';

test.each([
  ['point-blank', 0, 1],
  ['close', 2, 2],
  ['short', 3, 5],
  ['average', 6, 10],
  ['medium', 11, 25],
  ['long', 26, 50],
  ['very-long', 51, 361],
])('crimson/range-bands: %s runs from %i to %i squares', (band, first, last) => {
  expect([bandAt(first), bandAt(last)]).toEqual([band, band]);
});

test('crimson/range-bands: each band past the effective one is Hard', () => {
  const modifiers = (squares: number) => table(apart(squares)).forecast('A', 'aimed-fire', 't').by;
  expect([10, 11, 26].map(modifiers)).toEqual([{}, { 'Medium range': -5 }, { 'Long range': -10 }]);
});

test('crimson/range-bands: a weapon has a longest range', () => {
  expect(table(apart(50)).refusal('A', 'aimed-fire', 't')).toBeNull();
  expect(table(apart(51)).refusal('A', 'aimed-fire', 't')).toMatch(/^Out of range/);
});
