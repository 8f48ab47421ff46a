import { expect, test } from 'vitest';
import { table } from './table.ts';

test.each(['troop', 'horde'])('crimson/units: the members of a %s act one after another at its best DET', (unit) => {
  const figures = { A: { det: 12 }, t: { det: 8, unit }, u: { det: 14, unit }, v: { det: 9 } };
  expect(table('A . t u v', { figures }).state.engagement!.order).toEqual(['u', 't', 'A', 'v']);
});

const withCar = () => table('A . t', { figures: { t: { kind: 'vehicle', crew: 3, str: 20, end: 30, armour: 2 } } });

test('crimson/units: a Vehicle loses 1 AP for each of its crew that a Critical Hit takes out', () => {
  const battle = withCar().act('A', 'aimed-fire', 't', { dice: [20, 1, 1, 1, 2, 1, 1, 6] });
  expect(battle.figure('t').crew).toBe(2);
  expect(battle.playTo('t').ap).toBe(2);
});

test('crimson/units: the last of the crew is never taken out', () => {
  const battle = withCar().act('A', 'aimed-fire', 't', { dice: [20, 1, 1, 1, 1, 1, 1, 1, 1, 1] });
  expect(battle.told('crew-lost').map(({ crew }) => crew)).toEqual([2, 1]);
  expect(battle.playTo('t').ap).toBe(1);
});

test('crimson/units: a Vehicle neither takes cover, sprints nor is Suppressed, and is wrecked, not Downed', () => {
  const battle = withCar();
  expect(battle.refusal('t', 'take-cover')).toBe('t cannot use Take Cover.');
  expect(battle.refusal('t', 'sprint', [1, 0])).toBe('t cannot use Sprint.');
  expect(battle.refusal('A', 'suppressive-fire', 't')).toMatch(/No enemy to suppress/);
  battle.set('t', { hp: 1 }).act('A', 'reaction-fire', 't', { dice: [20, 2, 1, 1] });
  expect(battle.figure('t').condition).toBe('dead');
});
