import { expect, test } from 'vitest';
import { sightOf } from '../../../src/rules/board/sight.ts';
import { boardFor } from '../../../src/rules/machina-obscura/field.ts';
import type { Setting } from './lay-out.ts';
import { at, table } from './table.ts';

const use = (type: string, x: number, y = 0) => ({ type, at: { x, y } });
const armour = { physical: 2, fire: 4, aether: 0 };

test('machina/objects: for 2 AP a lever opens or shuts its gates, which are walls while shut', () => {
  const battle = table('m A . . t', { gates: [[2, 0, 2, 1]], levers: [{ at: [0, 0], gates: [0] }] });
  const shot = { type: 'attack', target: 't' };
  expect(battle.refusal({ type: 'move', to: at(2) })).toMatch('No route');
  expect(battle.refusal(shot)).toBe('No line of sight to t.');
  expect([battle.give(use('pull-lever', 0)).ap, battle.refusal(shot)]).toEqual([8, null]);
  expect(battle.give(use('pull-lever', 0)).refusal(shot)).toBe('No line of sight to t.');
  expect(battle.give(use('pull-lever', 0)).playTo('t').move(2).playTo('A').state.changes.openGates).toEqual([0]);
});

test('machina/objects: one lever may open a gate and shut another', () => {
  const levers = [
    { at: [0, 0], gates: [0] },
    { at: [2, 0], gates: [0, 1] },
  ];
  const battle = table('m A m . . t', {
    levers,
    gates: [
      [4, 0, 4, 1],
      [5, 0, 5, 1],
    ],
  });
  expect(battle.give(use('pull-lever', 0)).give(use('pull-lever', 2)).state.changes.openGates).toEqual([1]);
});

test('machina/objects: an object is worked from next to it, and not through a wall', () => {
  const setting: Setting = { gates: [[3, 0, 3, 1]], levers: [{ at: [0, 0], gates: [0] }] };
  expect(table('m . A t', setting).refusal(use('pull-lever', 0))).toBe('A is not next to it.');
  expect(table('m A . t', { ...setting, walls: [[1, 0, 1, 1]] }).refusal(use('pull-lever', 0))).toBe(
    'A is not next to it.',
  );
});

test('machina/objects: for 3 AP, once a turn, a valve scalds friend and foe in a line with 3W6 fire', () => {
  const battle = table('A m B c t u', {
    valves: [{ at: [1, 0], facing: 'east', length: 3 }],
    figures: { t: { armour } },
  });
  battle.give(use('open-valve', 1), [1, 2, 3, 4, 5, 6]);
  expect([battle.ap, ...['B', 't', 'u'].map((id) => battle.vitality(id))]).toEqual([7, 24, 19, 30]);
  expect(battle.refusal(use('open-valve', 1))).toBe('It has no steam until the next turn.');
  expect(battle.playTo('t').playTo('A').refusal(use('open-valve', 1))).toBeNull();
});

test.each(['A m . # t', 'A m . k t', 't A m .'])(
  'machina/objects: steam stops at a wall, a bookshelf or the edge: %s',
  (row) => {
    const x = row.split(' ').indexOf('m');
    const battle = table(row, { valves: [{ at: [x, 0], facing: 'east' }] }).give(use('open-valve', x));
    expect(battle.events).toMatchObject([{ type: 'valve', squares: [at(x + 1)] }]);
  },
);

test('machina/objects: for 3 AP a barrel rolls four squares, and takes its cover with it', () => {
  const battle = table('A b . . . . . t').give(use('push-barrel', 1));
  expect([battle.ap, battle.told('barrel')[0]!.to]).toEqual([7, at(5)]);
  battle.playTo('t').move(6);
  expect(sightOf(boardFor(battle.state), at(0), at(6)).cover).toBe(3);
  battle.give(use('push-barrel', 5));
  expect(battle.state.changes).toMatchObject({ cleared: [at(1)], barrels: [at(1)] });
});

test('machina/objects: a barrel stops in front of whoever it hits, for 3W6', () => {
  const battle = table('A b . t', { figures: { t: { armour } } }).give(use('push-barrel', 1), [3, 4, 5]);
  expect([battle.told('barrel')[0]!.to, battle.vitality('t')]).toEqual([at(2), 20]);
  // Or it could be pushed at the same victim again and again.
  expect(table('A b t').refusal(use('push-barrel', 1))).toMatch('no room to roll');
});

test('machina/objects: a barrel rolls only straight, and over open floor', () => {
  const push = use('push-barrel', 1);
  for (const row of ['A b , t', 'A b c t', 'A b # t', 'A b b t'])
    expect(table(row).refusal(push)).toMatch('no room to roll');
  expect(table('A b . t', { doors: [[2, 0, 2, 1]] }).refusal(push)).toMatch('no room to roll');
  expect(table('. b . t\nA . . .').refusal(push)).toMatch('not diagonally');
});
