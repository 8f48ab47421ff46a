import { expect, test } from 'vitest';
import { shoot, table } from './table.ts';

test.each([
  ['1x1 1x2 1x3', 4],
  ['1x5 1x6', 7],
])('china/down: after %s, a wound in box %i fills the tier', (wounds, box) => {
  expect(table('A . t u').hurt('t', wounds).play(shoot('t'), `2x${box}`).take(box).conditions).toEqual(['t down']);
});

test('china/down: its lands fail at the Height of a filled box, and only there', () => {
  const verdict = (land: string) => table('B A . t').hurt('A', '1x5 1x6 1x7 1x9').play(shoot('t'), land).verdict;
  expect(['2x6', '2x8', '2x9'].map(verdict)).toEqual(['faltered', 'works', 'faltered']);
});

test('china/down: the last of a side has until the end of the round to get up by a trauma', () => {
  const felled = () => table('A . t').hurt('t', '1x5 1x6').play(shoot('t'), '2x7').take(7);
  expect(felled().trauma('t', 7, 'leg').waitsFor).toBe('red flex');
  expect(felled().give({ type: 'ready' }).state.outcome).toMatchObject({ winner: 'blue' });
});
