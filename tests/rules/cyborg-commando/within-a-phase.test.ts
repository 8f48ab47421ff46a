import { expect, test } from 'vitest';
import { HIT, MISS, table } from './table.ts';

const frail = { ip: 5 };

test('cyborg/simultaneous: a character that falls still makes its attack, so both may fall', () => {
  const battle = table('A . t', { figures: { A: frail, t: frail } }).plan({ A: 'rifle', t: 'rifle' });
  expect(battle.attack('t', 'A', HIT).story).toBe('attack damage');
  expect(battle.attack('A', 't', HIT).story).toBe('attack damage out out outcome');
  expect(battle.state.outcome).toMatchObject({ winner: null });
});

test('cyborg/simultaneous: it makes none in a later phase', () => {
  const battle = table('A . t u', { figures: { t: frail } }).plan({ A: 'rifle', t: 'dart' });
  battle.attack('A', 't', HIT).nextTurn();
  expect(battle.history.filter(({ type }) => type === 'attack')).toHaveLength(1);
});

test('cyborg/simultaneous: nobody at 0 IP can be aimed at again', () => {
  const battle = table('A . t u', { figures: { t: frail } })
    .plan({ A: 'rifle rifle' })
    .attack('A', 't', HIT);
  expect(battle.refusal(battle.shot('A', 't'))).toBe('t is not in the fight.');
});

test('cyborg/simultaneous: attacks come before movement', () => {
  const battle = table('A . . t . . . .').plan({ A: 'rifle' }, { t: [7, 0] });
  expect(battle.place('t')).toBe('5,0');
  expect(battle.attack('A', 't', MISS).done().walked('t')).toEqual(['1: 5,0', '2: 7,0']);
});

test('cyborg/simultaneous: a destroyed weapon still fires in that phase', () => {
  const battle = table('A . t', { figures: { A: { weapons: ['rifle'] } } }).plan({ A: 'rifle', t: 'rifle' });
  expect(battle.attack('t', 'A', [6, 6, 7]).attack('A', 't', HIT).ip('t')).toBe(90);
  expect(battle.told('effect')).toMatchObject([{ figure: 'A', weapon: 'rifle' }]);
});

test('cyborg/simultaneous: the lead changes with each phase, and each turn opens with the other side', () => {
  const battle = table('A . t').declare({});
  expect([battle.waitsFor, battle.playTo(2).waitsFor, battle.playTo(3).waitsFor]).toEqual([
    'blue move 1',
    'red move 2',
    'blue move 3',
  ]);
  expect(battle.nextTurn().declare({}).waitsFor).toBe('red move 1');
});

test('cyborg/simultaneous: whoever moves first takes a square that both want', () => {
  const battle = table('A . t').plan({}, { A: [1, 0], t: [1, 0] });
  expect([battle.place('A'), battle.place('t')]).toEqual(['1,0', '2,0']);
});
