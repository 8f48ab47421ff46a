import { expect, test } from 'vitest';
import { beatenZone } from '../../../src/rules/crimson-blues/actions/suppression.ts';
import { boardFor } from '../../../src/rules/crimson-blues/field.ts';
import { table } from './table.ts';

test('crimson/suppressive-fire: for 2 AP, each enemy within 2 squares of the aimed one is Suppressed on 11 or more', () => {
  const battle = table('A . B t u . . v').act('A', 'suppressive-fire', [4, 0], { dice: [11, 10] });
  expect(['B', 't', 'u', 'v'].map((id) => battle.figure(id).statuses)).toEqual([[], ['suppressed'], [], []]);
  expect([battle.ap, battle.told('check').length, battle.figure('A').arms[0]!.loaded]).toEqual([1, 2, 4]);
});

test("crimson/suppressive-fire: the roll adds 10 − DET and the weapon's suppression", () => {
  const battle = table('A . t', { figures: { A: { weapons: ['machine-gun'] }, t: { det: 13 } } });
  expect(battle.forecast('A', 'suppressive-fire', 't').others[0]!.check).toMatchObject({ lowestFace: 9, chance: 0.6 });
});

test('crimson/suppressive-fire: until the end of its next turn it has 2 AP less, attacks Hard and has no Overwatch', () => {
  const battle = table('A . t', { figures: { t: { abilities: ['overwatch'] } } });
  battle.act('A', 'suppressive-fire', 't', { dice: [11] }).playTo('t');
  expect(battle.ap).toBe(1);
  expect(battle.forecast('t', 'reaction-fire', 'A').by).toHaveProperty('Suppressed', -5);
  expect(battle.refusal('t', 'overwatch')).toBe('Not while Suppressed.');
  expect(battle.endTurn().figure('t').statuses).toEqual([]);
});

test('crimson/suppressive-fire: it needs a suitable weapon, sight of the square and an enemy that no wall shields', () => {
  const battle = table('A . # t', { figures: { A: { weapons: ['rifle', 'pistol'] } } });
  expect(battle.refusal('A', 'suppressive-fire', [1, 0], { weapon: 'pistol' })).toMatch(/not possible/);
  expect(battle.refusal('A', 'suppressive-fire', 't')).toBe('No line of sight to that square.');
  expect(battle.refusal('A', 'suppressive-fire', [1, 0])).toMatch(/^No enemy to suppress/);
});

test('crimson/suppressive-fire: the zone shown ends at a wall', () => {
  const zone = beatenZone(boardFor(table('A . . . . # t').state), { x: 4, y: 0 });
  expect(zone.map(({ x }) => x)).toEqual([2, 3, 4]);
});
