import { expect, test } from 'vitest';
import { NO_DODGE, table } from './table.ts';

test('machina/advantage: characters act from the highest Reflex down, whatever their side', () => {
  const battle = table('A B t u', {
    figures: { A: { reflex: 8 }, B: { reflex: 16 }, t: { reflex: 17 }, u: { reflex: 9 } },
  });
  expect([battle.actor, ...[1, 2, 3, 4].map(() => battle.endTurn().actor)]).toEqual(['t', 'B', 'u', 'A', 't']);
  expect(battle.state.round).toBe(2);
});

test('machina/advantage: ties are rolled afresh each turn, lowest first, for as long as they tie', () => {
  const battle = table('A . t');
  expect(battle.endTurn().endTurn([7, 7, 9, 3]).state.order).toEqual(['t', 'A']);
  expect(battle.endTurn().endTurn([3, 9]).state.order).toEqual(['A', 't']);
});

test('machina/advantage: a character who is out loses its turn', () => {
  const battle = table('A t u', { options: { luck: false } }).set('t', { vitality: 1 });
  expect(battle.attack('t', [1, ...NO_DODGE, 1]).endTurn().actor).toBe('u');
});
