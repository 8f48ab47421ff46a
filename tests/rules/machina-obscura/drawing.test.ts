import { expect, test } from 'vitest';
import { NO_DODGE, table } from './table.ts';

const buy = { type: 'buy-card' };
const shooter = (hand: string[], physical = 0) =>
  table('A . t', {
    hands: { blue: hand },
    figures: { A: { marksmanship: 60 }, t: { armour: { physical, fire: 0, aether: 0 } } },
  });

test('machina/drawing: inflicting critical damage draws the top card', () => {
  const battle = shooter([]);
  const [top] = battle.state.cards.deck;
  expect(battle.attack('t', [1, ...NO_DODGE, 5, 3]).seat('blue').hand).toEqual([]);
  expect(battle.attack('t', [1, ...NO_DODGE, 5, 2]).seat('blue').hand).toEqual([top]);
});

test('machina/drawing: a critical that armour stops or Luck turns aside draws nothing', () => {
  expect(
    shooter([], 6)
      .attack('t', [1, ...NO_DODGE, 5, 2])
      .seat('blue').hand,
  ).toEqual([]);
  expect(
    shooter([])
      .set('t', { vitality: 1 })
      .attack('t', [1, ...NO_DODGE, 5, 2, 1])
      .seat('blue').hand,
  ).toEqual([]);
});

test('machina/drawing: a hand holds three', () => {
  const battle = shooter(['dive', 'dive', 'dive']);
  expect(battle.refusal(buy)).toBe('Your hand is full.');
  expect(battle.attack('t', [1, ...NO_DODGE, 5, 2]).seat('blue').hand).toHaveLength(3);
});

test('machina/drawing: a card costs 2 AP, once a turn for each side', () => {
  const battle = table('A B t').give(buy);
  expect([battle.ap, battle.seat('blue').hand.length]).toEqual([8, 1]);
  expect(battle.endTurn().refusal(buy)).toBe('Only once a turn.');
  expect(battle.endTurn().refusal(buy)).toBeNull();
  expect(battle.playTo('B').refusal(buy)).toBeNull();
});
