import { expect, test } from 'vitest';
import { distributionOf } from '../../src/rules/dice/distribution.ts';
import { percent, possessive, signed } from '../../src/ui/format.ts';
import { columnsOf } from '../../src/ui/parts/histogram.tsx';

test('a percentage never rounds to a certainty', () => {
  expect([0, 0.001, 0.3, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '30%', '>99%', '100%']);
});

test('a half rounds up, whatever sum it came from', () => {
  expect([0.375, 0.37499999999999994].map(percent)).toEqual(['38%', '38%']);
});

test('a minus is a true minus', () => {
  expect([signed(-5), signed(3)]).toEqual(['−5', '+3']);
});

test.each([
  ['1d6', 4],
  ['10d6', 33],
  ['2d6-5', 100],
  ['12', 12],
])('the columns of %s hold every chance once, and none straddles %i', (dice, lethal) => {
  const distribution = distributionOf(dice);
  const columns = columnsOf(distribution, lethal);
  expect(columns.reduce((sum, { chance }) => sum + chance, distribution[0]!)).toBeCloseTo(1, 12);
  expect(columns.filter(({ from, to }) => from < lethal && to >= lethal)).toEqual([]);
  const hasRanges = columns.slice(0, -1).some(({ from, to }) => from < to);
  expect(columns.length).toBeLessThanOrEqual(hasRanges ? 9 : 11);
});

test('a name that ends in s takes only the apostrophe', () => {
  expect(['Ada', 'Raiders'].map(possessive)).toEqual(['Ada’s', 'Raiders’']);
});
