import { expect, test } from 'vitest';
import { movOf } from '../../../src/rules/crimson-blues/attributes.ts';
import { scenarioOf } from './lay-out.ts';
import { checkScenario } from '../../../src/rules/check-scenario.ts';
import { table } from './table.ts';

test.each([
  [20, 5, {}],
  [21, 4, {}],
  [40, 4, {}],
  [41, 2, { Overloaded: -5 }],
  [100, 2, { Overloaded: -5 }],
])('crimson/carrying: STR 10 with a load of %i has MOV %i', (pack, mov, modifiers) => {
  const battle = table('A . t', { figures: { A: { pack } } });
  expect(movOf(battle.figure('A'))).toBe(mov);
  expect(battle.forecast('A', 'aimed-fire', 't').by).toEqual(modifiers);
});

test('crimson/carrying: a grenade that is thrown weighs nothing any more', () => {
  const battle = table('A . . . . . . . . t', { figures: { A: { pack: 20, weapons: ['grenade'] } } });
  expect(movOf(battle.figure('A'))).toBe(4);
  expect(movOf(battle.act('A', 'throw', [5, 0], { dice: [20] }).figure('A'))).toBe(5);
});

test('crimson/carrying: nobody carries more than 10 × STR', () => {
  const scenario = scenarioOf('A . t', { figures: { A: { str: 2 } } });
  Object.assign(scenario.sides[0]!.figures[0]!, { weapons: ['mortar', 'machine-gun', 'anti-tank-launcher'] });
  expect(() => checkScenario(scenario)).toThrow(/figures\[0\]\.weapons: a load of \d+ is over the 20/);
});
