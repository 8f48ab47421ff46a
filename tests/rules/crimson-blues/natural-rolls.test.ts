import { expect, test } from 'vitest';
import { check, modifier, rollCheck } from '../../../src/rules/crimson-blues/check.ts';
import { DiceCup, seededRng } from '../../../src/rules/dice/dice-cup.ts';

/** `needed` is the level less the modifiers. */
function roll(face: number, needed: number) {
  const made = check('STR', 10, [modifier(10 - needed, 'Test', '', 'crimson/difficulty')]);
  return rollCheck(new DiceCup({ ...seededRng(''), loaded: [face] }), made);
}

test.each([
  [20, 40, true, 'miraculous'],
  [1, -20, false, 'cursed'],
  [18, 20, true, 'carried'],
  [19, 20, true, 'carried'],
  [17, 18, false, null],
  [18, 21, false, 'averted'],
  [19, 21, false, 'averted'],
  [2, 2, false, 'spoiled'],
  [3, 2, false, 'spoiled'],
  [4, 2, true, null],
  [2, 1, true, 'invited'],
  [3, 1, true, 'invited'],
])('crimson/naturals: a natural %i when %i is needed', (face, needed, success, natural) => {
  expect(roll(face, needed)).toMatchObject({ success, natural });
});

test('crimson/naturals: a modified 20 or 1 is nothing special', () => {
  expect(roll(15, 5)).toMatchObject({ success: true, natural: null });
  expect(roll(6, 15)).toMatchObject({ success: false, natural: null });
});
