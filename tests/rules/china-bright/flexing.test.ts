import { expect, test } from 'vitest';
import { awarenessOf } from '../../../src/rules/china-bright/awareness.ts';
import { landName, flexesOf } from '../../../src/rules/china-bright/land.ts';
import { table } from './table.ts';

test('china/flex: Width stays at 1 or more, and Height from 1 to 10', () => {
  expect(flexesOf({ width: 2, height: 2 }, 5).map(landName)).toEqual(['3x1', '2x2', '1x3']);
  expect(flexesOf({ width: 4, height: 9 }, 2).map(landName)).toEqual(['6x7', '5x8', '4x9', '3x10']);
});

test('china/flex: Awareness is flexed once a round, and stays so in the next', () => {
  const battle = table('A . t').give({ type: 'flex', figure: 'A', height: 3 });
  expect(battle.refusal({ type: 'flex', figure: 'A', height: 1 })).toMatch('once a round');
  battle.declare();
  expect([battle.state.round, landName(awarenessOf(battle.state, battle.figure('A')))]).toEqual([2, '1x3']);
});
