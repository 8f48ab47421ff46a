import { expect, test } from 'vitest';
import { NO_DODGE, table } from './table.ts';

test.each([
  [[1, 2, 20], 10],
  [[7, 2, 20], 20],
  [[1, 2, 13], 20],
  [[7, 13, 7], 20],
])('machina/critical: with the numbers 7 and 13, the W20s %j make 10 into %i', (chances, damage) => {
  const battle = table('A . t', { figures: { A: { marksmanship: 150, criticalNumbers: [7, 13] } } });
  expect(battle.attack('t', [1, ...NO_DODGE, 10, ...chances]).told('wound')).toMatchObject([
    { damage, critical: damage > 10 },
  ]);
});
