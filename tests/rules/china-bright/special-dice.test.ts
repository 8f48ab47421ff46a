import { expect, test } from 'vitest';
import { bestSettlingFor } from '../../../src/rules/china-bright/rolling.ts';
import { pools } from './kit.ts';
import { call, shoot, table } from './table.ts';

test('china/special-dice: a Target Die is one of the pool, and shows 10 unless it is set', () => {
  const battle = table('A . t', { A: { targetDice: 1 } })
    .turnOf('A')
    .say(shoot('t'));
  expect(battle.forecast({ type: 'declare' }).pool).toMatchObject({ plain: 5, targets: [10] });
  battle.declare({ A: [{ type: 'set-target-dice', faces: [6] }] }).give({ type: 'roll' }, [1, 2, 3, 4, 6]);
  expect(battle.ladder).toEqual(['A 2x6']);
});

test('china/special-dice: a Master Die is set after the roll, and then a Wrangle Die is rolled again', () => {
  const battle = table('A . t', { A: { masterDice: 1, wrangleDice: 1 } }).declare({ A: [shoot('t')] });
  battle.give({ type: 'roll' }, [1, 2, 3, 4, 9]);
  expect(battle.told('attack')).toMatchObject([{ hit: false, chance: expect.closeTo(0.6976, 12) }]);
  expect(bestSettlingFor(battle.state, battle.figure('A')).masters).toEqual([9]);
  expect(battle.give({ type: 'settle', masters: [9], again: [0] }, [9]).ladder).toEqual(['A 3x9']);
});

test('china/special-dice: a pool holds 2 to 10 dice, and Target Dice have first claim on it', () => {
  const battle = table('A . t', { A: { ...pools(3), targetDice: 1, masterDice: 2 } });
  expect(battle.forecast(call('t', 8, 'head')).pool).toMatchObject({ size: 2, targets: [8, 10], masters: 0, plain: 0 });
});

test.each([
  [{ masters: [], again: [] }, 'faces of 2 Master Dice'],
  [{ masters: [9, 3], again: [] }, 'lowest first'],
  [{ masters: [3, 9], again: [4] }, 'first 4 dice'],
  [{ masters: [3, 9], again: [0, 1] }, 'at most 1'],
])('china/special-dice: settling as %j is refused', (settling, cause) => {
  const battle = table('A . t', { A: { masterDice: 2, wrangleDice: 1 } })
    .declare({ A: [shoot('t')] })
    .roll();
  expect(battle.refusal({ type: 'settle', ...settling })).toMatch(cause);
});
