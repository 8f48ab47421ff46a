import { expect, test } from 'vitest';
import { table } from '../crimson-blues/table.ts';

test('board/occupied: a figure may pass through an ally, but not stop there', () => {
  const battle = table('A B . . t');
  expect(battle.refusal('A', 'move', 'B')).toBe('B is there.');
  expect(battle.act('A', 'move', [2, 0]).figure('A').at.x).toBe(2);
});

test('board/occupied: a standing enemy blocks its square, a Downed one can be passed, and a dead one stood on', () => {
  const battle = table('A t . u');
  expect(battle.refusal('A', 'move', [2, 0])).toMatch(/^No route/);
  battle.set('t', { condition: 'downed' });
  expect([battle.refusal('A', 'move', [2, 0]), battle.refusal('A', 'move', 't')]).toEqual([null, 't is there.']);
  expect(battle.set('t', { condition: 'dead' }).refusal('A', 'move', 't')).toBeNull();
});

test('board/occupied: a move into a hidden enemy is accepted, and stops before it and short of any ally', () => {
  const battle = table('A . B t .', { doors: [[3, 0, 3, 1]], opening: { type: 'ambush', side: 'red' } });
  battle.act('A', 'move', [4, 0]);
  expect([battle.figure('A').at.x, battle.ap, battle.view('blue').unseen]).toEqual([1, 2, []]);
});
