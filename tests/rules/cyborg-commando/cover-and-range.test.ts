import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

const modifiers = (drawing: string, weapon: string) => table(drawing).plan({ A: weapon }).forecast('A', 't').by;

test('cyborg/cover-range: each point of cover is −3', () => {
  expect(modifiers('A . c t', 'rifle')).toEqual({ Cover: -6 });
  expect(modifiers('A . = t', 'flamer')).toEqual({ Cover: -12 });
});

test('cyborg/cover-range: beyond half the range is −5', () => {
  expect([5, 6, 10].map((squares) => modifiers(apart(squares), 'rifle'))).toEqual([
    {},
    { 'Long range': -5 },
    { 'Long range': -5 },
  ]);
});

test.each(['screech', 'grenade'])('cyborg/cover-range: a %s ignores cover, but not range', (weapon) => {
  expect(modifiers('A . . . . = t', weapon)).toEqual({ 'Long range': -5 });
});

test('cyborg/cover-range: a blow takes neither penalty', () => {
  expect(modifiers('A ts', 'fist')).toEqual({});
});

test('cyborg/cover-range: nothing reaches beyond its range or out of sight', () => {
  const battle = table('u # A t . . . . . v').plan({ A: 'flamer' });
  expect(battle.refusal(battle.shot('A', 'u'))).toBe('Out of sight.');
  expect(battle.refusal(battle.shot('A', 'v'))).toBe('Out of range: 7 m, and it reaches 6.');
});
