import { expect, test } from 'vitest';
import { convolve, distributionOf, mean, mixture, tabulate } from '../../../src/rules/dice/distribution.ts';

/** The distribution in so many parts. */
const ways = (notation: string, parts: number) =>
  distributionOf(notation).map((chance) => Number((chance * parts).toFixed(9)));

test('2d6 rises to 7 and falls again', () => {
  expect(ways('2d6', 36)).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});

test('a total below 0 counts as 0', () => {
  expect(ways('1d6-3', 6)).toEqual([3, 1, 1, 1]);
  expect(ways('d4-d2', 8)).toEqual([3, 2, 2, 1]);
  expect(ways('-2', 1)).toEqual([1]);
});

test('the largest throw still sums to 1 round its mean, with no chance below 0', () => {
  const largest = distributionOf('100d1000');
  expect(largest.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
  expect(mean(largest)).toBeCloseTo(50_050, 4);
  expect(largest.some((chance) => chance < 0)).toBe(false);
});

test('sums, mixtures and tables', () => {
  expect(convolve([0.5, 0.5], [0, 0.25, 0.75])).toEqual([0, 0.125, 0.5, 0.375]);
  expect(
    tabulate(
      mixture([
        [0.5, [1]],
        [0.5, [0, 0, 1]],
      ]),
    ),
  ).toEqual({ 0: 0.5, 2: 0.5 });
});
