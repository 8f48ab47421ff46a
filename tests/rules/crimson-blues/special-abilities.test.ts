import { expect, test } from 'vitest';
import { ARMOURY } from './armoury.ts';
import type { Profile } from './lay-out.ts';
import { apart, table } from './table.ts';

const able = (ability: NonNullable<Profile['abilities']>[number], more: Profile = {}) => ({
  figures: { A: { abilities: [ability], ...more } },
});

test.each(['overwatch', 'rally', 'dread'] as const)('crimson/abilities: only some creatures have %s', (ability) => {
  expect(table('A . t').refusal('A', ability)).toMatch(/^A cannot use/);
});

test('crimson/abilities: Overwatch holds one full, Easy burst for 1 AP, for the first enemy to move in range', () => {
  const weapons = [{ ...ARMOURY.rifle, effective: 'short' as const, longest: 'average' as const }];
  const battle = table(apart(13), able('overwatch', { weapons })).act('A', 'overwatch');
  expect(battle.ap).toBe(2);
  expect(battle.act('t', 'move', [11, 0]).told('attack')).toEqual([]);
  battle.act('t', 'move', [8, 0], { dice: [4] });
  expect(battle.told('attack')).toMatchObject([{ at: { x: 10 }, shots: 3, chance: 0.55, direct: false }]);
  expect(battle.figure('t').at.x).toBe(8);
});

test('crimson/abilities: a creature that Overwatch Downs falls where it was shot', () => {
  const battle = table(`${apart(8)} u`, able('overwatch'))
    .set('t', { hp: 1 })
    .act('A', 'overwatch');
  battle.act('t', 'move', [4, 0], { dice: [20, 3, 1, 1, 6, 6] });
  expect(battle.figure('t')).toMatchObject({ at: { x: 7 }, condition: 'downed' });
});

test('crimson/abilities: Overwatch is lost by moving, by being Suppressed, and at the next turn', () => {
  const watching = () => table(apart(8), able('overwatch')).act('A', 'overwatch');
  expect(watching().act('A', 'move', [1, 0]).figure('A').statuses).toEqual([]);
  expect(
    watching()
      .act('t', 'suppressive-fire', 'A', { dice: [11] })
      .figure('A').statuses,
  ).toEqual(['suppressed']);
  expect(watching().playTo('A').figure('A').statuses).toEqual([]);
});

test('crimson/abilities: Overwatch does not fire at a creature that is still hidden in the dark', () => {
  const weapons = [{ ...ARMOURY.rifle, effective: 'medium' as const }];
  const opening = { type: 'ambush', side: 'red' } as const;
  const battle = table(apart(14), { ...able('overwatch', { weapons, statuses: ['overwatch'] }), dark: true, opening });
  expect(battle.act('t', 'move', [11, 0]).told('attack')).toEqual([]);
  expect(battle.act('t', 'move', [10, 0]).told('attack')).toHaveLength(1);
});

test('crimson/abilities: Rally costs 1 AP and ends Suppressed within Short range', () => {
  const battle = table('A . . . . B C t', able('rally'));
  for (const id of ['B', 'C', 't']) battle.set(id, { statuses: ['suppressed'] });
  battle.act('A', 'rally');
  expect([battle.ap, ...['B', 'C', 't'].map((id) => battle.figure(id).statuses.length)]).toEqual([2, 0, 1, 1]);
});

test('crimson/abilities: Smoke costs 1 AP and blocks sight within 1 square for two rounds', () => {
  const battle = table(apart(8), able('smoke'));
  expect(battle.refusal('A', 'smoke', [6, 0])).toBe('That square is beyond Short range.');
  battle.act('A', 'smoke', [4, 0]);
  expect([battle.ap, battle.state.changes.smoke.map(({ x }) => x)]).toEqual([2, [3, 4, 5]]);
  expect(battle.refusal('A', 'smoke', [1, 0])).toBe('None left.');
  expect(battle.playTo('A').playTo('t').refusal('t', 'aimed-fire', 'A')).toBe('No line of sight to A.');
  expect(battle.playTo('A').refusal('A', 'aimed-fire', 't')).toBeNull();
});

test('crimson/abilities: Pounce leaps anything low within Short range, past Overwatch and Stand Fast', () => {
  const battle = table('A . = ~ . t u', able('pounce', { weapons: ['claws'] }));
  battle.set('t', { statuses: ['overwatch'] });
  expect(battle.refusal('A', 'pounce', 'u')).toBe('u is beyond Short range.');
  battle.act('A', 'pounce', 't', { dice: [4] });
  expect(battle.told('attack')).toMatchObject([{ attacker: 'A', chance: 0.55 }]);
  expect([battle.figure('A').at.x, battle.figure('A').stamina, battle.ap]).toEqual([4, 7, 2]);
});

test('crimson/abilities: First Aid heals 1d6 from a kit of three dressings, up to full HP', () => {
  const battle = table('A B . t', able('first-aid')).set('B', { hp: 22 });
  expect(battle.act('A', 'first-aid', 'B', { dice: [5] }).figure('B').hp).toBe(27);
  expect(battle.act('A', 'first-aid', 'B', { dice: [5] }).figure('B').hp).toBe(30);
  expect(battle.refusal('A', 'first-aid', 'B')).toBe('B has lost no HP.');
  battle.set('A', { hp: 1 }).act('A', 'first-aid', 'A');
  expect(battle.refusal('A', 'first-aid', 'A')).toBe('No dressings left.');
});

test('crimson/abilities: Dread Suppresses each enemy within Short range that fails a Willpower save', () => {
  const battle = table('A . . . t u v', able('dread'));
  expect(battle.forecast('A', 'dread').chance).toBeCloseTo(1 - 0.55 ** 2, 12);
  battle.act('A', 'dread', undefined, { dice: [9, 10] });
  expect(['t', 'u', 'v'].map((id) => battle.figure(id).statuses)).toEqual([['suppressed'], [], []]);
  expect([battle.ap, battle.figure('A').stamina]).toEqual([2, 7]);
  expect(battle.refusal('A', 'dread')).toBe('Only once a turn.');
});
