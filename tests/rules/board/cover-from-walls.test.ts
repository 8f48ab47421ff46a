import { expect, test } from 'vitest';
import { sightOf } from '../../../src/rules/board/sight.ts';
import { at, drawn } from './boards.ts';

test.each([
  [0.05, 0, 100],
  [0.2, 1, 80],
  [0.4, 2, 60],
  [0.6, 3, 40],
  [0.8, 4, 20],
])('board/wall-cover: a wall across %d of the way gives %i cover and leaves %i%%', (end, cover, visible) => {
  expect(sightOf(drawn('. . . . .', { walls: [[4, 0, 4, end]] }), at(0, 0), at(4, 0))).toMatchObject({
    cover,
    visible,
  });
});

test('board/wall-cover: the viewer leans past whatever lies within the eight squares round it', () => {
  const past = (x: number) => sightOf(drawn('. . . . .', { walls: [[x, 0, x, 0.6]] }), at(0, 0), at(4, 0)).cover;
  expect([past(1), past(2), past(2.1)]).toEqual([0, 0, 3]);
});

test('board/wall-cover: so a corner covers the one who stands at it, and not the one in the open', () => {
  const board = drawn(`
    . # . .
    . . . .
    . . . .
    . . . .`);
  expect(sightOf(board, at(0, 0), at(3, 3))).toMatchObject({ cover: 0, visible: 100 });
  expect(sightOf(board, at(3, 3), at(0, 0))).toMatchObject({ cover: 3, visible: 40 });
});
