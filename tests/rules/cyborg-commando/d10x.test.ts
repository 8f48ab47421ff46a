import { expect, test } from 'vitest';
import { EVERY_D10X } from '../../../src/rules/cyborg-commando/d10x.ts';
import { table } from './table.ts';

test('cyborg/d10x: the dice are multiplied, and both are shown', () => {
  const battle = table('A . t').plan({ A: 'rifle' }).attack('A', 't', [7, 4]);
  expect(battle.told('attack')).toMatchObject([{ dice: [7, 4], roll: 28 }]);
});

test('cyborg/d10x: the mean is 30¼, the median 24, and a quarter of all results are odd', () => {
  const rolls = EVERY_D10X.map(({ roll }) => roll).toSorted((a, b) => a - b);
  expect(rolls.reduce((a, b) => a + b)).toBe(3025);
  expect(rolls.slice(49, 51)).toEqual([24, 24]);
  expect(rolls.filter((roll) => roll % 2 === 1)).toHaveLength(25);
});
