import { expect, test } from 'vitest';
import { marksmanshipOf } from '../../../src/rules/machina-obscura/core/marksmanship.ts';
import { NO_DODGE, table } from './table.ts';

test.each([
  [0, 10, 10, 0, -2],
  [11, 20, 20, 0, -2],
  [21, 30, 30, 0, -1],
  [31, 40, 40, 0, -1],
  [41, 50, 50, 0, 0],
  [51, 60, 60, 1, 0],
  [61, 70, 70, 1, 1],
  [71, 80, 80, 1, 1],
  [81, 90, 90, 2, 2],
  [91, 119, 100, 2, 2],
  [120, 139, 100, 2, 3],
  [140, 149, 100, 2, 4],
  [150, 159, 100, 3, 4],
  [160, 179, 100, 3, 5],
  [180, 199, 100, 3, 6],
])(
  'machina/marksmanship: %i to %i gives a share of %i, %i critical chances and %i talent',
  (from, to, share, criticalChances, bonus) => {
    for (let score = from; score <= to; score++) {
      expect(marksmanshipOf(score, false)).toEqual({ share, criticalChances, bonus });
      expect(marksmanshipOf(score, true)).toEqual({ share: from === 81 ? 70 : share, criticalChances, bonus });
    }
    const odds = table('A . t', { figures: { A: { marksmanship: to } } }).forecast('t');
    expect([odds.chance, odds.attack]).toMatchObject([(10 + bonus) / 20, { share, criticalChances }]);
  },
);

test.each([
  [false, 18],
  [true, 14],
])('machina/marksmanship: with the table as printed %s, 85 makes 20 into %i', (marksmanshipAsPrinted, damage) => {
  const battle = table('A . t', { options: { marksmanshipAsPrinted }, figures: { A: { marksmanship: 85 } } });
  expect(battle.attack('t', [1, ...NO_DODGE, 20, 9, 9]).vitality('t')).toBe(30 - damage);
});
