import { expect, test } from 'vitest';
import type { Profile } from './lay-out.ts';
import { table } from './table.ts';

function tIsDowned(u: Profile = {}) {
  const battle = table('A . t u . v', { figures: { t: { hp: 2 }, u } });
  return battle.act('A', 'reaction-fire', 't', { dice: [20, 3, 1, 1] });
}

test('crimson/downed: a creature is Downed at 0 HP, and is no longer a target', () => {
  const battle = tIsDowned();
  expect(battle.figure('t')).toMatchObject({ hp: 0, condition: 'downed' });
  expect(battle.refusal('A', 'aimed-fire', 't')).toBe('t is already down.');
});

test('crimson/downed: a creature is Downed at 0 CHP, whatever HP it has', () => {
  const battle = table('A . t u').act('A', 'reaction-fire', 't', { dice: [20, 1, 5, 5] });
  expect(battle.figure('t')).toMatchObject({ hp: 25, chp: 0, condition: 'downed' });
});

test('crimson/downed: it dies after three rounds', () => {
  const battle = tIsDowned();
  expect([1, 2, 3].map(() => battle.playTo('A').figure('t').condition)).toEqual(['downed', 'downed', 'dead']);
});

test('crimson/downed: an adjacent ally saves it with 2 AP and an INT check', () => {
  expect(
    tIsDowned({ int: 12 })
      .act('u', 'stabilise', 't', { dice: [7] })
      .figure('t').condition,
  ).toBe('downed');
  const battle = tIsDowned({ int: 12 }).act('u', 'stabilise', 't', { dice: [8] });
  expect(battle.ap).toBe(1);
  expect(battle.playTo('A').playTo('A').playTo('A').playTo('A').figure('t').condition).toBe('stable');
  expect(tIsDowned().refusal('v', 'stabilise', 't')).toBe('t is not adjacent.');
});

test("crimson/downed: a medic's kit brings it back with 1d6 HP and at least 1 CHP", () => {
  const battle = tIsDowned({ abilities: ['first-aid'] }).set('t', { chp: 0 });
  battle.act('u', 'stabilise', 't', { dice: [10, 4] });
  expect(battle.figure('t')).toMatchObject({ condition: 'standing', hp: 4, chp: 1 });
  expect(battle.figure('u').dressings).toBe(2);
});
