import { expect, test } from 'vitest';
import { at, table } from './table.ts';

const FIELD = `
  A . . . . . . t
  . . . . . . . .`;
const moveTo = (x: number, y = 0) => ({ type: 'move', to: { x, y } });

test('machina/move-then-act: a character moves up to its movement points, in parts if it likes', () => {
  const battle = table(FIELD);
  expect(battle.refusal(moveTo(6))).toBe('No route there within 5 movement points.');
  expect([battle.move(1, 1).movement, battle.move(4, 1).movement, battle.ap]).toEqual([3, 0, 10]);
  expect(battle.refusal(moveTo(5, 1))).toBe('No movement left.');
});

test('machina/move-then-act: spending AP ends its moving for the turn', () => {
  const battle = table(FIELD).move(1).attack('t', [20]);
  expect(battle.refusal(moveTo(2))).toBe('No moving after spending AP.');
  expect(battle.legal.map(({ type }) => type)).not.toContain('move');
  expect(battle.playTo('t').playTo('A').movement).toBe(5);
});

test('machina/move-then-act: a card that costs no AP leaves the movement', () => {
  expect(table(FIELD, { placed: { blue: ['steady-aim'] } }).turn('steady-aim').movement).toBe(5);
});

test('machina/move-then-act: allies are passed, enemies block, and whoever is out takes up no room', () => {
  const battle = table('A B . t . u');
  expect(battle.refusal(moveTo(1))).toBe('B is there.');
  expect(battle.refusal(moveTo(4))).toMatch('No route');
  expect(battle.set('t', { vitality: 0 }).move(3).told('move')).toMatchObject([
    { from: at(0), path: [at(1), at(2), at(3)] },
  ]);
});

test('machina/move-then-act: a closed door costs 1 more, and stays open', () => {
  const battle = table('A . . t', { doors: [[1, 0, 1, 1]] }).move(1);
  expect([battle.movement, battle.move(0).movement]).toEqual([3, 2]);
});
