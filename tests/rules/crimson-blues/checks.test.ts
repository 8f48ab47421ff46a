import { expect, test } from 'vitest';
import { check } from '../../../src/rules/crimson-blues/check.ts';
import { table } from './table.ts';

test.each([
  [10, 10, 0.55],
  [14, 6, 0.75],
  [6, 14, 0.35],
])('crimson/check: an attribute of %i needs %i', (attribute, level, chance) => {
  expect(check('STR', attribute)).toMatchObject({ level, lowestFace: level, chance });
});

test('crimson/check: the die and its modifiers succeed on the level or more', () => {
  const hits = (face: number) =>
    table('A . t', { figures: { A: { skill: 2 } } })
      .act('A', 'aimed-fire', 't', { dice: [face] })
      .told('attack')[0]!.hit;
  expect([hits(7), hits(8)]).toEqual([false, true]);
});
