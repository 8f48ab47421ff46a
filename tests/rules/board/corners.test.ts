import { expect, test } from 'vitest';
import { floodFrom } from '../../../src/rules/board/flood.ts';
import { strides } from '../../../src/rules/board/steps.ts';
import { at, drawn } from './boards.ts';

const diagonal = (drawing: string) => floodFrom(drawn(drawing), at(0, 0)).costAt(at(1, 1));

test('board/corners: a diagonal is two straight steps, by the cheaper legal way round', () => {
  expect([diagonal('. ,\n. .'), diagonal('. ,\n# .')]).toEqual([2, 3]);
});

test('board/corners: nobody squeezes between two obstacles that touch at a corner', () => {
  expect(diagonal('. c\n~ .')).toBe(Infinity);
});

test('board/corners: it is drawn as a diagonal only when both ways are open', () => {
  const path = [at(1, 0), at(1, 1)];
  expect(strides(drawn('. .\n. .'), at(0, 0), path)).toEqual([{ x: 1, y: 1, cost: 2 }]);
  expect(strides(drawn('. .\n# .'), at(0, 0), path)).toHaveLength(2);
  expect(strides(drawn('. .\n. .'), at(0, 0), path, [at(0, 1)])).toHaveLength(2);
});
