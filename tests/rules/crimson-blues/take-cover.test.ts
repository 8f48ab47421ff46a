import { expect, test } from 'vitest';
import { table } from './table.ts';

test.each([
  ['c', { 'Half Cover': -5 }],
  ['b', { 'Half Cover': -5 }],
  ['=', { 'Full Cover': -10 }],
  ['m', { 'Full Cover': -10 }],
])('crimson/take-cover: behind %s it is Full only if less than 50%% is visible', (object, modifiers) => {
  expect(table(`A . . ${object} t`).takeCover('t').forecast('A', 'aimed-fire', 't').by).toEqual(modifiers);
});

test('crimson/take-cover: it costs 1 AP, and the terrain alone gives nothing', () => {
  const battle = table('A . . = t');
  expect(battle.forecast('A', 'aimed-fire', 't').by).toEqual({});
  expect(battle.takeCover('t').ap).toBe(2);
  expect(battle.refusal('t', 'take-cover')).toBe('Already in cover.');
});

test('crimson/take-cover: it needs an adjacent object or wall', () => {
  expect(table('A . = . t').refusal('t', 'take-cover')).toBe('No object or wall is adjacent.');
  expect(table('A . t #').refusal('t', 'take-cover')).toBeNull();
  expect(table('A . t .', { walls: [[3, 0, 3, 1]] }).refusal('t', 'take-cover')).toBeNull();
});

test('crimson/take-cover: it lasts until the creature moves', () => {
  const battle = table('A . = t .').takeCover('t').playTo('t').playTo('t');
  expect(battle.figure('t').statuses).toEqual(['cover']);
  expect(battle.act('t', 'move', [4, 0]).figure('t').statuses).toEqual([]);
});
