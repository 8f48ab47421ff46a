import { expect, test } from 'vitest';
import { DiceCup, seededRng } from '../../../src/rules/dice/dice-cup.ts';

const faces = (cup: DiceCup, count: number, size = 20) => Array.from({ length: count }, () => cup.die(size));
const cupOf = (seed: string, loaded: number[] = []) => new DiceCup({ ...seededRng(seed), loaded });

test('the same seed gives the same dice, and another seed others', () => {
  expect(faces(cupOf('a'), 10)).toEqual(faces(cupOf('a'), 10));
  expect(faces(cupOf('a'), 10)).not.toEqual(faces(cupOf('b'), 10));
});

test('a cup that has been through JSON carries on where it left off', () => {
  const first = cupOf('a');
  const before = faces(first, 5);
  const second = new DiceCup(JSON.parse(JSON.stringify(first.rng())));
  expect([...before, ...faces(second, 5)]).toEqual(faces(cupOf('a'), 10));
});

test('loaded faces come first, and leave the generator alone', () => {
  expect(faces(cupOf('a', [20, 1]), 5)).toEqual([20, 1, ...faces(cupOf('a'), 3)]);
  expect(() => cupOf('a', [7]).die(6)).toThrow('The next loaded face is 7, but the die is a d6.');
});

test('a throw lists its dice, and never totals less than 0', () => {
  expect(cupOf('a', [5, 2]).roll('d6-d4+1')).toEqual({
    notation: 'd6-d4+1',
    dice: [
      { faces: 6, face: 5 },
      { faces: 4, face: 2 },
    ],
    total: 4,
  });
  expect(cupOf('a', [1]).roll('d6-3').total).toBe(0);
});

test('a d6 is fair', () => {
  const rolled = faces(cupOf('fair'), 60_000, 6);
  const counts = [1, 2, 3, 4, 5, 6].map((face) => rolled.filter((one) => one === face).length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(60_000);
  // Chi-squared with five degrees of freedom passes 20.5 once in a thousand seeds.
  expect(counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0)).toBeLessThan(20.5);
});
