import { expect, test } from 'vitest';
import { table } from '../rules/crimson-blues/table.ts';
import { choice } from './choice.ts';

test('it makes the attack with the highest expected damage, even when another would down its target', () => {
  const battle = table('t . . A . . u', { figures: { t: { armour: 3, hp: 1 } } });
  expect(choice(battle, 'recruit')).toMatchObject({ type: 'aimed-fire', target: 'u' });
});

test('it does not make an attack that can do no damage', () => {
  const battle = table('A . . . t', { figures: { t: { armour: 12 } } });
  expect(choice(battle, 'recruit')).toEqual({ type: 'move', to: { x: 3, y: 0 } });
});

test('it reloads an empty weapon, and clears a jammed one', () => {
  const battle = table('A . . . . . . . . . . . . t');
  const [rifle] = battle.figure('A').arms;
  expect(choice(battle.set('A', { arms: [{ ...rifle!, loaded: 0 }] }), 'recruit').type).toBe('reload');
  expect(choice(battle.set('A', { arms: [{ ...rifle!, jammed: true }] }), 'recruit').type).toBe('clear-jam');
});

test('with no attack it makes for its objective, and there it ends its turn', () => {
  const battle = table('. . . . . A . # t', { objectives: { blue: [{ type: 'hold', at: [0, 0], radius: 0 }] } });
  expect(choice(battle, 'recruit')).toEqual({ type: 'move', to: { x: 0, y: 0 } });
  expect(choice(battle.act('A', 'move', [0, 0]), 'recruit')).toEqual({ type: 'end-turn' });
});

test('with no objective it takes the shortest route to the nearest enemy', () => {
  const battle = table(`
    A # t
    . # .
    . # .
    . # .
    . # .
    . . .`);
  expect(choice(battle, 'recruit')).toEqual({ type: 'move', to: { x: 0, y: 5 } });
});

test('while Roving it travels together, and opens combat when it sees an enemy', () => {
  const battle = table('B A . . . . . . . . . . . . . . . . . . . . t', {
    dark: true,
    opening: { type: 'roving', side: 'blue' },
    objectives: { blue: [{ type: 'defeat', figure: 't' }] },
  });
  expect(choice(battle, 'recruit')).toMatchObject({ type: 'rove', together: true });
  expect(choice(battle.set('A', { at: { x: 14, y: 0 } }), 'recruit')).toEqual({ type: 'engage' });
});
