import { expect, test } from 'vitest';
import { ARMOURS } from '../../../src/rules/china-bright/content.ts';
import { diceCatchOf } from '../../../src/rules/china-bright/verdict.ts';
import { armour, pools } from './kit.ts';
import { call, shoot, shove, table } from './table.ts';

test('china/flex: Awareness 2x2 becomes 3x1', () => {
  const battle = table('A . t').give({ type: 'flex', figure: 'A', height: 1 });
  expect(battle.told('flexed')).toMatchObject([{ from: { width: 2, height: 2 }, to: { width: 3, height: 1 } }]);
});

test('china/armour: 3W armour stops 3W, and lets all of 4W through', () => {
  const hit = (land: string) => table('A . t', { t: { armour: armour(3, 5, 3) } }).play(shoot('t'), land);
  expect(hit('3x5').verdict).toBe('stopped');
  expect(hit('4x5').take(5).wounds('t')).toBe('4x5');
});

test('china/armour: the printed armours have their printed values', () => {
  const values = ['clothing', 'jacket', 'riot-cladding', 'carapace'].map((id) => ARMOURS.get(id)!);
  expect(values.map((one) => `${one.protection}x${one.cover}=${one.ablation}`).join(' ')).toBe(
    '1x1=0 2x3=1 3x5=3 5x10=10',
  );
});

test('china/ablation: one trauma ruins the jacket', () => {
  const battle = table('A . t', { t: { armour: armour(2, 3, 1) } })
    .play(shoot('t'), '3x6')
    .take(6)
    .trauma('t', 6, 'armour');
  expect([battle.figure('t').armour, battle.wounds('t')]).toEqual([armour(0, 0, 0), '']);
});

test('china/falling: a 5x7 fall that rolls 1, 6, 7, 4, 2, 9, 9 does 6x9', () => {
  const battle = table('A t .', {}, { map: { heights: [{ area: [0, 0, 2, 1], metres: 24 }] } });
  battle.play(shove('t'), '2x3', [1, 6, 7, 4, 2, 9, 9]);
  expect(battle.told('fall')).toMatchObject([{ fall: { width: 5, height: 7 }, lands: [{ width: 6, height: 9 }] }]);
  expect(battle.take(9).wounds('t')).toBe('6x9');
});

test('china/called-shot: aiming at box 8 has a Dice Catch of 7', () => {
  const verdict = (land: string) => table('A . t').play(call('t', 8, 'chest'), land).verdict;
  expect([diceCatchOf({ box: 8, part: 'chest' }), verdict('3x7'), verdict('2x8')]).toEqual([7, 'too-low', 'works']);
});

test.each(
  [10, 28, 49.6, 69.76, 84.88, 93.952, 98.1856, 99.63712, 99.963712].map((percent, i) => [i + 2, percent] as const),
)('china/special-dice: %i plain dice hold a land %f times in 100', (dice, percent) => {
  const { chance, actions } = table('A . t', { A: pools(dice) }).forecast(shoot('t'));
  expect(chance).toBeCloseTo(percent / 100, 12);
  expect(actions[0]!.land).toBeCloseTo(percent / 100, 10);
});
