import { expect, test } from 'vitest';
import { table } from './table.ts';

test('crimson/contest: STR 14 against STR 10 succeeds 85% of the time, and the reverse 35%', () => {
  const battle = table('A t', { figures: { A: { str: 14 } } });
  expect(battle.forecast('A', 'melee', 't')).toMatchObject({ by: { Contest: 4 }, chance: 0.85 });
  expect(battle.forecast('t', 'melee', 'A')).toMatchObject({ by: { Contest: -4 }, chance: 0.35 });
});
