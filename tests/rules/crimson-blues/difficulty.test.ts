import { expect, test } from 'vitest';
import { check, DIFFICULTY, modifier } from '../../../src/rules/crimson-blues/check.ts';
import { apart, table } from './table.ts';

test('crimson/difficulty: the six steps', () => {
  expect(DIFFICULTY).toEqual({ Trivial: 15, 'Very Easy': 10, Easy: 5, Hard: -5, 'Very Hard': -10, Insane: -15 });
});

test('crimson/difficulty: level 10 succeeds 55% of the time, 30% when Hard and 80% when Easy', () => {
  const chance = (value: number) => check('STR', 10, [modifier(value, 'Test', '', 'crimson/difficulty')]).chance;
  expect([0, DIFFICULTY.Hard, DIFFICULTY.Easy].map(chance)).toEqual([0.55, 0.3, 0.8]);
});

test('crimson/difficulty: modifiers stack, and a weapon skill gives +1 a level', () => {
  const odds = table(apart(11), { figures: { A: { skill: 4 } } }).forecast('A', 'reaction-fire', 't');
  expect(odds.by).toEqual({ Skill: 4, 'Reaction Fire': -5, 'Medium range': -5 });
  expect(odds.chance).toBe(0.25);
});
