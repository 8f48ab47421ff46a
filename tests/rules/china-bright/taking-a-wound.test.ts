import { expect, test } from 'vitest';
import { HEIGHTS } from '../../../src/rules/china-bright/land.ts';
import { shoot, table } from './table.ts';

test('china/take-wound: the defender flexes the land by up to the Height of its Defence', () => {
  const battle = table('A . t', { t: { defence: [3, 2] } }).play(shoot('t'), '3x7');
  expect(battle.choices).toBe('5x5 4x6 3x7 2x8 1x9');
  expect(battle.refusal({ type: 'take-wound', box: 4 })).toMatch('cannot be written');
  expect(battle.take(6).wounds('t')).toBe('4x6');
});

test('china/take-wound: a box takes one wound, and a single choice is made unasked', () => {
  expect(table('A . t').hurt('t', '1x4 1x5').play(shoot('t'), '3x5').wounds('t')).toBe('1x4 1x5 2x6');
});

test('china/take-wound: with no empty box in reach the nearest above takes it, and else the nearest below', () => {
  expect(table('A . t').hurt('t', '1x3 1x4 1x5').play(shoot('t'), '3x4').wounds('t')).toBe('1x3 1x4 1x5 3x6');
  expect(table('A . t u').hurt('t', '1x9 1x10').play(shoot('t'), '3x10').wounds('t')).toBe('3x8 1x9 1x10');
});

test('china/take-wound: one who has no box left is dead', () => {
  const battle = table('A . t u').hurt('t', HEIGHTS.map((box) => `1x${box}`).join(' '));
  expect(battle.play(shoot('t'), '2x2').conditions).toEqual(['t dead']);
});
