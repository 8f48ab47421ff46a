import { expect, test } from 'vitest';
import { armour } from './kit.ts';
import { aimAtArmour, table } from './table.ts';

const facing = (ablation: number) => table('A . t', { t: { armour: armour(3, 5, ablation) } });

test.each([
  ['4x1', 2],
  ['2x6', 2],
  ['3x5', 3],
])('china/attack-armour: %s leaves 3x5=3 with %i Ablation, and does no wound', (land, left) => {
  const battle = facing(3).play(aimAtArmour('t'), land);
  expect([battle.figure('t').armour, battle.wounds('t')]).toEqual([armour(3, 5, left), '']);
});

test('china/attack-armour: it costs 2 dice, and the last Ablation ruins the armour', () => {
  const battle = facing(1);
  expect(battle.forecast(aimAtArmour('t')).pool.size).toBe(4);
  expect(battle.play(aimAtArmour('t'), '2x6').figure('t').armour).toEqual(armour(0, 0, 0));
  expect(battle.turnOf('A').refusal(aimAtArmour('t'))).toMatch('no Ablation');
});
