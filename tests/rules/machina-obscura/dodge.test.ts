import { expect, test } from 'vitest';
import { table } from './table.ts';

const dodges = (reflex: number, dice: number[]) =>
  table('A . t', { figures: { A: { reflex: 30 }, t: { reflex } } })
    .attack('t', [1, ...dice])
    .told('defence')[0]!.success;

test('machina/dodge: 3W6 against Reflex', () => {
  expect([dodges(9, [2, 3, 4]), dodges(9, [2, 4, 4])]).toEqual([true, false]);
});

test('machina/dodge: Reflex counts as at most 14', () => {
  expect([dodges(18, [6, 4, 4]), dodges(18, [6, 5, 4])]).toEqual([true, false]);
});
