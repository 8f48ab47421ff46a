import { expect, test } from 'vitest';
import { sightOf } from '../../../src/rules/board/sight.ts';
import { boardFor } from '../../../src/rules/machina-obscura/field.ts';
import type { Profile } from './lay-out.ts';
import { apart, at, NO_DODGE, table } from './table.ts';

const ALLEY = `
  A . . . . .
  # # # . # #
  # # # . # #
  # # # t # #`;

test('card ambush: one shot, for no AP, at an enemy who moves into sight; it then walks on', () => {
  const battle = table(ALLEY, { placed: { red: ['ambush'] } }).move(5, 0, [1, ...NO_DODGE, 20]);
  expect(battle.story).toBe('move card attack defence damage wound move');
  expect([1, 2].map((x) => sightOf(boardFor(battle.state), at(3, 3), at(x)).visible > 0)).toEqual([false, true]);
  expect(battle.told('move')[0]!.path.at(-1)).toEqual(at(2));
  expect(battle.told('attack')).toMatchObject([{ direct: false, attack: { attacker: 't', target: 'A' } }]);
  expect([battle.figure('A').at, battle.vitality('A'), battle.loaded('t')]).toEqual([at(5), 20, 5]);
  expect(battle.endTurn().ap).toBe(10);
});

test('card ambush: it needs a loaded gun that reaches', () => {
  const story = (t: Profile, loaded: number | null) => {
    const battle = table(apart(6), { placed: { red: ['ambush'] }, figures: { t } });
    return battle.set('t', { arms: [{ ...battle.figure('t').arms[0]!, loaded }] }).move(1).story;
  };
  expect([story({ weapons: ['lance'] }, 3), story({}, 0), story({ weapons: ['sabre'] }, null)]).toEqual([
    'move',
    'move',
    'move',
  ]);
});

test('card ambush: one who is shot down goes no further, and the next character acts', () => {
  const battle = table('B A . . . t', { placed: { red: ['ambush'] }, options: { luck: false } }).set('A', {
    vitality: 1,
  });
  battle.move(4, 0, [1, ...NO_DODGE, 20]);
  expect([battle.figure('A').at, battle.actor]).toEqual([at(2), 'B']);
});

test('card riposte: a free blow after a parry, which may itself be parried and returned', () => {
  const sabre: Profile = { weapons: ['sabre'] };
  const battle = table('A t', { figures: { A: sabre, t: sabre }, placed: { blue: ['riposte'], red: ['riposte'] } });
  expect(battle.attack('t', [1, 6, 2]).told('card')).toEqual([]);
  battle.attack('t', [1, 5, 1, 5, 1, 6, 20]);
  expect(battle.told('attack').map(({ attack, direct }) => [attack.attacker, direct])).toEqual([
    ['A', true],
    ['t', false],
    ['A', false],
  ]);
  expect(battle.vitality('t')).toBe(19);
});

test('card riposte: a dodge does not spring it', () => {
  expect(table('A t', { placed: { red: ['riposte'] } }).attack('t', [1, 1, 1, 1]).story).toBe('attack defence');
});

test('card tripwire: an enemy who comes adjacent stops, and loses 5 AP', () => {
  const battle = table('A . . . . .\n# # # t # #', {
    placed: { red: ['tripwire', 'ambush'] },
    figures: { t: { weapons: ['sabre'] } },
  }).move(5);
  expect([battle.figure('A').at, battle.movement, battle.ap]).toEqual([at(2), 0, 5]);
});

test('card tripwire: one who was adjacent already does not spring it', () => {
  expect(table('A . .\n. t .', { placed: { red: ['tripwire'] } }).move(2).story).toBe('move');
});

test('card dive: the target steps to better cover, if there is any, before the shot is rolled', () => {
  expect(table('A . . t .', { placed: { red: ['dive'] } }).attack('t', [20]).story).toBe('attack');
  const sheltered = table('A . . t s', { placed: { red: ['dive'] } }).attack('t', [20]);
  expect([sheltered.story, sheltered.figure('t').at]).toEqual(['card move attack', at(4)]);
  expect(sheltered.told('attack')).toMatchObject([{ chance: 0.45, direct: false }]);
});

test('card dive: out of reach, the shot and its AP are lost', () => {
  const battle = table(`${apart(10)} .`, { placed: { red: ['dive'] } }).attack('t');
  expect([battle.story, battle.ap, battle.loaded('A')]).toEqual(['card move shot-lost', 5, 5]);
});

test('card dive: diving from an Ambush ends the walk where the diver lands', () => {
  const battle = table(`A . . . ${'. '.repeat(7)}t`, { placed: { blue: ['dive'], red: ['ambush'] } }).move(4);
  expect([battle.story, battle.figure('A').at, battle.movement]).toEqual(['move card card move shot-lost', at(0), 4]);
});
