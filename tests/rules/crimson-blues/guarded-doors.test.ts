import { expect, test } from 'vitest';
import { table } from './table.ts';

test('crimson/long-contest: a guard who holds the door throws it open to fight', () => {
  const battle = table('. A t', { doors: [[2, 0, 2, 1]], opening: { type: 'roving', side: 'blue' } });
  battle.act('A', 'rove', [2, 0]);
  expect(battle.state.changes.openDoors).toEqual([]);
  battle.act('A', 'force-door', 't', { dice: [1, 20, 1, 20, 1, 20] });
  expect([battle.state.changes.openDoors, battle.state.engagement?.surprise]).toEqual([[0], null]);
});

test('board/thin-walls: in an Engagement, a door opens on the hidden enemy behind it', () => {
  const battle = table('. A t', { doors: [[2, 0, 2, 1]], opening: { type: 'ambush', side: 'red' } });
  battle.act('A', 'move', [2, 0]);
  expect([battle.state.changes.openDoors, battle.figure('A').at]).toEqual([[0], { x: 1, y: 0 }]);
});
