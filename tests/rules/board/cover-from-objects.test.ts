import { expect, test } from 'vitest';
import { sightOf } from '../../../src/rules/board/sight.ts';
import { at, drawn } from './boards.ts';

const along = (row: string, extras: Parameters<typeof drawn>[1] = {}) => {
  const board = drawn(row, extras);
  const { cover, visible } = sightOf(board, at(0, 0), at(board.width - 1, 0));
  return [cover, visible];
};

test.each([
  ['s', 1, 60],
  ['c', 2, 60],
  ['b', 3, 50],
  ['=', 4, 40],
  ['m', 5, 20],
  ['~', 0, 100],
])('board/object-cover: %s gives %i cover and leaves %i%% visible', (letter, cover, visible) => {
  expect(along(`. . ${letter} .`)).toEqual([cover, visible]);
});

test('board/object-cover: an object counts only beside the target, even if it is also beside the viewer', () => {
  expect(along('. = . .')).toEqual([0, 100]);
  expect(along('. = .')).toEqual([4, 40]);
});

test('board/object-cover: shrubbery counts under the target, and not under the viewer', () => {
  expect(along('. . s')).toEqual([1, 60]);
  expect(along('s .')).toEqual([0, 100]);
});

test('board/object-cover: at least two rays must touch it', () => {
  const board = drawn(`
    . . . . .
    . . . . =
    . . . . .`);
  expect(sightOf(board, at(1, 0), at(4, 2)).cover).toBe(4);
  expect(sightOf(board, at(0, 0), at(4, 2)).cover).toBe(0);
});

test('board/object-cover: cover never adds up; the highest cover and the lowest visible share count', () => {
  expect(along('. . . b s')).toEqual([3, 50]);
  expect(along('. . . . b .', { walls: [[3, 0, 3, 0.6]] })).toEqual([3, 40]);
  expect(along('. . . . s .', { walls: [[3, 0, 3, 0.2]] })).toEqual([1, 60]);
});

test('board/object-cover: an object that has been destroyed gives none', () => {
  expect(along('. . c .', { cleared: [at(2, 0)] })).toEqual([0, 100]);
});
