import { expect, test } from 'vitest';
import { boardOf } from '../../src/rules/board/board.ts';
import { forgetShared, Memo, sharedMemo } from '../../src/rules/memo.ts';
import { drawn } from './board/boards.ts';

test('a memo keeps a value until it is full', () => {
  const memo = new Memo<string, number>(2);
  expect([memo.get('a', () => 1), memo.get('b', () => 2), memo.get('a', () => 3)]).toEqual([1, 2, 1]);
  memo.get('c', () => 4);
  expect(['a', 'b', 'c'].map((key) => memo.peek(key))).toEqual([undefined, undefined, 4]);
});

test('only the shared memos are forgotten together', () => {
  const memos = [sharedMemo<string, number>(9), new Memo<string, number>(9)];
  for (const memo of memos) memo.get('a', () => 1);
  forgetShared();
  expect(memos.map((memo) => memo.peek('a'))).toEqual([undefined, 1]);
});

test('a copy of a map finds its board again, until the battle is forgotten', () => {
  const { map } = drawn('.#.');
  const board = boardOf(map);
  expect(boardOf(structuredClone(map))).toBe(board);
  forgetShared();
  expect(boardOf(structuredClone(map))).not.toBe(board);
});
