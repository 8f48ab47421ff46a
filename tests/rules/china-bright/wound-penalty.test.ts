import { expect, test } from 'vitest';
import { pools } from './kit.ts';
import { shoot, table } from './table.ts';

test.each([
  ['3x1 3x5', 10],
  ['4x1', 6],
  ['4x1 5x2', 5],
  ['9x1', 4],
])('china/penalty: with Defence 3x1 and the wounds %s, a pool of 10 has %i dice', (wounds, dice) => {
  expect(
    table('A . t', { A: pools(10) })
      .hurt('A', wounds)
      .forecast(shoot('t')).pool.size,
  ).toBe(dice);
});
