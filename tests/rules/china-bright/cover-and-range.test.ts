import { expect, test } from 'vitest';
import { call, shoot, table } from './table.ts';

test.each([
  ['A . . . . t', 6],
  ['A . . . . . t', 5],
  ['A . . b t', 5],
  ['A . . = t', 4],
  ['A . . . . = t', 4],
])('china/cover-range: across %s a pool of 6 with a range of 10 has %i dice', (drawing, dice) => {
  expect(table(drawing).forecast(shoot('t')).pool.size).toBe(dice);
});

test('china/cover-range: a Called Shot goes below the floor of 4 dice', () => {
  expect(table('A . . . . = t').forecast(call('t', 5, 'gut')).pool.size).toBe(2);
});

test('china/cover-range: a heavy weapon widens the damage, but not the land', () => {
  const battle = table('A . t')
    .declare({ A: [shoot('t', 'cannon')] })
    .roll('2x5');
  expect([battle.ladder, battle.act().choices]).toEqual([['A 2x5'], '7x4 6x5 5x6']);
});
