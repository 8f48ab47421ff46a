import { expect, test } from 'vitest';
import fc from 'fast-check';
import { RAY_OFFSETS, rayStop } from '../../../src/rules/board/rays.ts';
import { squaresAround } from '../../../src/rules/board/board.ts';
import { sees, sightOf, squaresInSight, traceRays } from '../../../src/rules/board/sight.ts';
import { table } from '../crimson-blues/table.ts';
import { anyBoard, anySquare, at, drawn } from './boards.ts';

test('board/sight: only walls and bookshelves block it', () => {
  expect('.,~scb=mk#'.split('').filter((letter) => !sees(drawn(`. ${letter} .`), at(0, 0), at(2, 0)))).toEqual([
    'k',
    '#',
  ]);
  expect(table('A B u t').refusal('A', 'aimed-fire', 't')).toBeNull();
});

test('board/sight: the rays lie 0.2 and 0.4 of a square to each side', () => {
  const offsets = traceRays(drawn('. . .'), at(0, 0), at(2, 0)).map(({ from }) => Math.round(from.y * 10));
  expect(offsets.toSorted((a, b) => a - b)).toEqual([1, 3, 5, 7, 9]);
});

test('board/sight: one clear ray is enough, and a ray that touches anything is blocked', () => {
  const past = (end: number) => sightOf(drawn('. . . . .', { walls: [[3, 0, 3, end]] }), at(0, 0), at(4, 0));
  expect(past(0.89)).toMatchObject({ visible: 20, cover: 4 });
  expect(past(0.9)).toMatchObject({ visible: 0, cover: 0 });
});

test('board/sight: nobody sees between two walls that touch at a corner', () => {
  expect(sees(drawn('. #\n# .'), at(0, 0), at(1, 1))).toBe(false);
});

test("board/sight: a ray's ends are joined to the centres, so a wall alongside cannot be skipped", () => {
  const board = drawn('. . . .', {
    walls: [
      [0, 0.6, 1, 0.6],
      [2, 0, 2, 0.6],
    ],
  });
  expect(sees(board, at(0, 0), at(3, 0))).toBe(false);
});

test('board/sight: smoke blocks it, except between neighbours', () => {
  const board = drawn('. . . .', { smoke: [at(1, 0), at(2, 0)] });
  expect([sees(board, at(0, 0), at(3, 0)), sees(board, at(0, 0), at(2, 0))]).toEqual([false, false]);
  expect([sees(board, at(0, 0), at(1, 0)), sees(board, at(1, 0), at(2, 0))]).toEqual([true, true]);
});

test('board/sight: it is mutual, from whichever end the rays are traced', () => {
  const mutual = fc.property(anyBoard, anySquare, anySquare, (board, a, b) => {
    const clear = (from = a, to = b) => RAY_OFFSETS.some((offset) => !rayStop(board, from, to, offset, false));
    expect([sees(board, b, a), clear(a, b), clear(b, a), sightOf(board, a, b).visible >= 20]).toEqual(
      Array(4).fill(sees(board, a, b)),
    );
  });
  fc.assert(mutual, { seed: 2, numRuns: 1000 });
});

test('board/sight: the rays that are drawn are the rays that the rules used', () => {
  const agree = fc.property(anyBoard, anySquare, anySquare, (board, from, to) => {
    const [sight, rays] = [sightOf(board, from, to), traceRays(board, from, to)];
    expect(rays.filter(({ stop }) => stop)).toHaveLength(sight.blockedRays);
    expect(rays.filter(({ graze }) => graze).length >= 2).toBe(sight.objects.length > 0);
  });
  fc.assert(agree, { seed: 3, numRuns: 1000 });
});

test('board/sight: a whole field of view, with its short cuts, is what the rays give square by square', () => {
  const agrees = fc.property(anyBoard, anySquare, (board, from) => {
    const traced = squaresAround(board, from, Infinity).filter((to) =>
      RAY_OFFSETS.some((offset) => !rayStop(board, from, to, offset, false)),
    );
    expect(squaresInSight(board, from)).toEqual(traced);
  });
  fc.assert(agrees, { seed: 3, numRuns: 300 });
});
