import { expect, test } from 'vitest';
import { table } from './table.ts';

const reload = { type: 'reload' };
const draw = (weapon: string) => ({ type: 'change-weapon', weapon });

test("machina/action-points: an attack costs its weapon's AP, hit or miss", () => {
  const battle = table('A t', { figures: { A: { weapons: ['dagger'] } } });
  expect([battle.attack('t', [20]).ap, battle.attack('t', [1, 1]).ap, battle.attack('t', [20]).ap]).toEqual([7, 4, 1]);
  expect(battle.refusal({ type: 'attack', target: 't' })).toBe('Needs 3 AP.');
  expect(battle.playTo('t').playTo('A').ap).toBe(10);
});

test.each([
  [10, 5],
  [11, 6],
])('machina/action-points: with %i AP, reloading and changing weapon each cost %i', (ap, cost) => {
  const battle = () => table('A . t', { figures: { A: { ap, weapons: ['rifle', 'dagger'] } } });
  expect(battle().attack('t', [20]).give(reload).ap).toBe(ap - 4 - cost);
  expect(battle().give(draw('dagger')).ap).toBe(ap - cost);
});

test('machina/action-points: an empty gun must be reloaded, and stays empty when put away', () => {
  const battle = table('A . t', { figures: { A: { weapons: ['rifle', 'dagger'] } } });
  expect(battle.refusal(reload)).toBe('It is fully loaded.');
  expect(battle.attack('t', [20]).give(draw('dagger')).refusal(reload)).toBe('A dagger needs no loading.');
  battle.playTo('t').playTo('A').give(draw('rifle'));
  expect(battle.refusal({ type: 'attack', target: 't' })).toBe('Empty: reload first.');
  expect(battle.give(reload).loaded('A')).toBe(1);
});
