import { expect, test } from 'vitest';
import { ARMOURY } from './armoury.ts';
import { apart, table } from './table.ts';

const armed = (squares: number, shots = 8) =>
  table(apart(squares), { figures: { A: { weapons: [{ ...ARMOURY.scattergun, shots }] } } });

test('crimson/scattergun: it always fires all its pellets', () => {
  expect(armed(2).forecast('A', 'reaction-fire', 't').shots).toBe(8);
  expect(
    armed(2)
      .act('A', 'reaction-fire', 't', { dice: [20] })
      .told('hit'),
  ).toHaveLength(8);
});

test('crimson/scattergun: each band past Close halves the pellets, rounded up, in place of the range penalty', () => {
  const odds = [2, 3, 6].map((squares) => armed(squares, 9).forecast('A', 'aimed-fire', 't'));
  expect(odds).toMatchObject([9, 5, 3].map((shots) => ({ shots, chance: 0.55 })));
});
