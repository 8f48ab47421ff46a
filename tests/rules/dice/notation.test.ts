import { expect, test } from 'vitest';
import { parseDice } from '../../../src/rules/dice/notation.ts';

const d = (count: number, faces: number, sign = 1) => ({ count, faces, sign });

test.each([
  ['3d10+1d6', [d(3, 10), d(1, 6)], 0],
  ['3W10+W6', [d(3, 10), d(1, 6)], 0],
  ['D20', [d(1, 20)], 0],
  ['d%', [d(1, 100)], 0],
  ['2d6 - 1', [d(2, 6)], -1],
  [' d8 − d4 + 2 ', [d(1, 8), d(1, 4, -1)], 2],
  ['7', [], 7],
  ['100d1000', [d(100, 1000)], 0],
])('reads %j', (notation, terms, constant) => {
  expect(parseDice(notation)).toEqual({ terms, constant });
});

test.each([
  ...['', 'd', '2d', '2d6+', '2d6++1', '1.5d6', 'two', '2 6'].map((text) => [text, 'is not dice notation']),
  ['0d6', 'at least one die'],
  ['d0', 'at least one die'],
  ['60d6+41d4', 'the limit is 100'],
  ['d1001', 'the limit is 1000'],
  ['999999999999', 'adds too much'],
])('refuses %j', (notation, reason) => {
  expect(() => parseDice(notation)).toThrow(reason);
});
