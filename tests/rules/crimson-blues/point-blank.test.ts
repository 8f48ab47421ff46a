import { expect, test } from 'vitest';
import { table } from './table.ts';

test('crimson/point-blank: it ignores Half Cover, but not Full Cover', () => {
  const across = (object: string) => table(`A ${object}\n. t`).takeCover('t').forecast('A', 'aimed-fire', 't').by;
  expect([across('c'), across('=')]).toEqual([{}, { 'Full Cover': -10 }]);
});

test('crimson/point-blank: an explosive aimed beside the target meets no cover, and does its full damage', () => {
  const battle = table('A . . = t', { figures: { A: { weapons: ['grenade'] } } }).takeCover('t');
  expect(battle.forecast('A', 'throw', [3, 0]).by).toEqual({});
  battle.act('A', 'throw', [3, 0], { dice: [10, 3, 4, 5, 6, 1, 20] });
  expect(battle.figure('t').hp).toBe(30 - 15);
});
