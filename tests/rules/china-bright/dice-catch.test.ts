import { expect, test } from 'vitest';
import { GUARD, shoot, table } from './table.ts';

test.each([
  ['3x2', 'dodged'],
  ['2x3', 'dodged'],
  ['4x1', 'dodged'],
  ['2x4', 'works'],
  ['4x2', 'works'],
])('china/dice-catch: against a guard with Defence 3x2, %s is %s', (land, verdict) => {
  expect(
    table('A . t', { t: { defence: [3, 2] } })
      .declare({ A: [shoot('t')], t: [GUARD] })
      .roll(land)
      .act().verdict,
  ).toBe(verdict);
});

test('china/dice-catch: nobody dodges who is not on guard', () => {
  expect(table('A . t').play(shoot('t'), '2x1').verdict).toBe('works');
});

test('china/dice-catch: the lands of a guard act after all others', () => {
  const battle = table('A . t').declare({ A: [shoot('t')], t: [GUARD, shoot('A')] });
  expect(battle.roll('4x10').roll('2x1').ladder).toEqual(['A 2x1', 't 4x10']);
});
