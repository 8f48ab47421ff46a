import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

test('crimson/action-points: a Move costs 1 AP and covers up to MOV', () => {
  const battle = table(apart(9));
  expect(battle.refusal('A', 'move', [6, 0])).toBe('No route there within 5 movement points.');
  expect(battle.act('A', 'move', [5, 0]).ap).toBe(2);
});

test('crimson/action-points: they are spent in any order, and the turn ends with the last', () => {
  expect(
    table(apart(9))
      .act('A', 'move', [1, 0])
      .act('A', 'aimed-fire', 't', { dice: [4] }).actor,
  ).toBe('t');
  expect(
    table(apart(9))
      .act('A', 'aimed-fire', 't', { dice: [4] })
      .act('A', 'move', [1, 0]).actor,
  ).toBe('t');
});

test('crimson/action-points: an action that costs more than is left is refused', () => {
  const battle = table(apart(9)).act('A', 'move', [1, 0]).act('A', 'move', [2, 0]);
  expect(battle.refusal('A', 'aimed-fire', 't')).toBe('Needs 2 AP.');
});
