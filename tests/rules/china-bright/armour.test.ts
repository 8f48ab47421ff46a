import { expect, test } from 'vitest';
import { armour } from './kit.ts';
import { shoot, table } from './table.ts';

test.each([
  ['4x4', 'stopped'],
  ['2x6', 'stopped'],
  ['5x3', 'works'],
  ['2x7', 'works'],
])('china/armour: against 3x5 armour and one step of flexing, %s is %s', (land, verdict) => {
  expect(table('A . t', { t: { armour: armour(3, 5, 3) } }).play(shoot('t'), land).verdict).toBe(verdict);
});

test('china/armour: clothing stops a natural 2x1 and nothing else', () => {
  const verdict = (land: string) => table('A . t', { t: { armour: armour(1, 1, 0) } }).play(shoot('t'), land).verdict;
  expect(['2x1', '2x2', '3x1'].map(verdict)).toEqual(['stopped', 'works', 'works']);
});
