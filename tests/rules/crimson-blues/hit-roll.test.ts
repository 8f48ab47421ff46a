import { expect, test } from 'vitest';
import { table } from './table.ts';

test('crimson/hit-roll: the target must be at least 20% visible', () => {
  expect(table('A . m t').refusal('A', 'aimed-fire', 't')).toBeNull();
  expect(table('A . k t').refusal('A', 'aimed-fire', 't')).toBe('No line of sight to t.');
});

test('crimson/hit-roll: one check decides the burst; each shot meets a save, and each that gets through rolls damage', () => {
  const battle = table('A . t').act('A', 'aimed-fire', 't', { dice: [10, 3, 2, 5, 6, 4, 1, 3] });
  expect(battle.told('hit').map(({ result, hpLost }) => [result, hpLost])).toEqual([
    ['wound', 7],
    ['saved', 0],
    ['wound', 4],
  ]);
  expect(battle.figure('t').hp).toBe(19);
  expect(
    table('A . t')
      .act('A', 'aimed-fire', 't', { dice: [9] })
      .told('hit'),
  ).toEqual([]);
});

test('crimson/hit-roll: the attribute is the mean of DEX, PER and INT, rounded down', () => {
  const battle = table('A . t', { figures: { A: { dex: 14, per: 13, int: 11 } } });
  expect(battle.forecast('A', 'aimed-fire', 't').check).toMatchObject({ level: 20 - 12 });
});

test("crimson/hit-roll: the rulebook's example", () => {
  const figures = { A: { dex: 11, per: 11, int: 11, skill: 3 }, t: { armour: 1 } };
  const battle = table('A . c t', { figures }).takeCover('t');
  battle.act('A', 'aimed-fire', 't', { dice: [14, 6, 3, 3, 4, 1, 4, 5] });
  expect(battle.told('attack')).toMatchObject([{ chance: 0.5, roll: { lowestFace: 11 } }]);
  expect(battle.figure('t')).toMatchObject({ hp: 30 - 12, chp: 5 - 4 });
});
