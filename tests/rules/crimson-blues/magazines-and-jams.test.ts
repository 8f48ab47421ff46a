import { expect, test } from 'vitest';
import { ARMOURY } from './armoury.ts';
import { apart, table } from './table.ts';

test('crimson/reliability: a magazine holds a number of attacks, and reloading costs 1 AP', () => {
  const battle = table('A . t', { figures: { A: { weapons: [{ ...ARMOURY.rifle, magazine: 2 }] } } });
  expect(battle.refusal('A', 'reload')).toBe('The magazine is full.');
  battle
    .act('A', 'aimed-fire', 't', { dice: [4] })
    .act('A', 'reaction-fire', 't', { dice: [4] })
    .playTo('A');
  expect(battle.refusal('A', 'aimed-fire', 't')).toBe('Empty: reload first.');
  expect([battle.act('A', 'reload').ap, battle.figure('A').arms[0]!.loaded]).toEqual([2, 2]);
});

test('crimson/reliability: a Cursed Failure jams a weapon, and so does a natural 2 or 3 a worn one', () => {
  const jams = (worn: boolean) => (face: number) =>
    table('A . t', { figures: { A: { worn } } })
      .act('A', 'aimed-fire', 't', { dice: [face] })
      .figure('A').arms[0]!.jammed;
  expect([1, 2, 3, 4].map(jams(false))).toEqual([true, false, false, false]);
  expect([1, 2, 3, 4].map(jams(true))).toEqual([true, true, true, false]);
});

test('crimson/reliability: clearing a jam costs 1 AP', () => {
  const battle = table('A . t').act('A', 'reaction-fire', 't', { dice: [1] });
  expect(battle.refusal('A', 'reaction-fire', 't')).toBe('Jammed: clear it first.');
  expect(battle.act('A', 'clear-jam').ap).toBe(1);
  expect(battle.refusal('A', 'reaction-fire', 't')).toBeNull();
});

test('crimson/reliability: explosives have only so many reloads', () => {
  const battle = table(apart(12), { figures: { A: { weapons: ['launcher'] } } });
  const lob = () => battle.act('A', 'indirect-fire', [6, 0], { dice: [20] });
  lob().act('A', 'reload').playTo('A');
  expect(lob().refusal('A', 'reload')).toBe('No ammunition left.');
});
