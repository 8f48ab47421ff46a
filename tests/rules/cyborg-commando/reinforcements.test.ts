import { expect, test } from 'vitest';
import { announcing, HIT, table } from './table.ts';

test('cyborg/reinforcements: a character arrives as its turn starts, and announces at once', () => {
  const battle = table('A B . t', { figures: { B: { arrives: 3 } } }).nextTurn();
  expect(battle.refusal(announcing('B', 'rifle'))).toBe('B is not in the fight.');
  expect(battle.nextTurn().told('arrival')).toMatchObject([{ figure: 'B', at: { x: 1, y: 0 } }]);
  expect(battle.refusal(announcing('B', 'rifle'))).toBeNull();
});

test('cyborg/reinforcements: until then it cannot be hurt and blocks nothing, and it takes the nearest free square', () => {
  const battle = table('A # . u . t\n. . . # . .', { figures: { u: { arrives: 2 } } });
  battle.set('A', { at: { x: 2, y: 0 } }).plan({ A: 'grenade' }, { t: [3, 0] });
  expect(battle.refusal(battle.shot('A', 'u'))).toBe('u is not in the fight.');
  battle.attack('A', 't', HIT).nextTurn();
  expect([battle.place('t'), battle.place('u'), battle.ip('u')]).toEqual(['3,0', '4,0', 100]);
});

test('cyborg/reinforcements: with no free square to be reached, it waits', () => {
  const battle = table('A # t # u', { figures: { u: { arrives: 2 } } }).set('u', { at: { x: 2, y: 0 } });
  expect(battle.nextTurn().figure('u').status).toBe('awaited');
  expect(
    battle
      .set('t', { at: { x: 4, y: 0 } })
      .nextTurn()
      .figure('u').status,
  ).toBe('standing');
});

test('cyborg/reinforcements: they do not keep a beaten side in the battle', () => {
  const battle = table('A . t u', { figures: { t: { ip: 1 }, u: { arrives: 2 } } }).plan({ A: 'rifle' });
  expect(battle.attack('A', 't', HIT).state.outcome).toMatchObject({ winner: 'blue' });
});
