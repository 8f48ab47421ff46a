import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

test('machina/ranged-combat: a W20 against ranged attack, talent and the Marksmanship bonus, less cover', () => {
  const battle = table('A . c t', { figures: { A: { ranged: 8, talents: { pistol: 4 }, marksmanship: 30 } } });
  expect(battle.forecast('t').by).toEqual({ 'Ranged attack': 8, Talent: 4, Marksmanship: -1, Cover: -2 });
  expect(battle.attack('t', [10]).told('attack')).toMatchObject([{ chance: 0.45, hit: false }]);
  expect(battle.attack('t', [9]).told('attack')).toMatchObject([{ hit: true, rule: 'machina/ranged-combat' }]);
  expect(battle.loaded('A')).toBe(4);
});

test.each([
  ['s', 1],
  ['c', 2],
  ['b', 3],
  ['=', 4],
  ['m', 5],
])('machina/ranged-combat: behind %s, cover is %i', (object, cover) => {
  expect(table(`A . ${object} t`).forecast('t').chance).toBe((10 - cover) / 20);
});

test('machina/ranged-combat: distance within reach changes nothing', () => {
  expect([1, 10].map((squares) => table(apart(squares)).forecast('t').chance)).toEqual([0.5, 0.5]);
});
