import { expect, test } from 'vitest';
import { type Battle, NO_DODGE, table } from './table.ts';

const holding = (blue: string[], red: string[]) =>
  table('A . t', { hands: { blue, red }, placed: { blue: ['sprint'] } });

test('machina/instants: a side that holds any card is asked when it misses, is hit, or is shown a card', () => {
  const battle = () => holding(['feint'], ['feint']);
  expect(battle().attack('t', [11]).waitsFor).toBe('blue answering');
  expect(battle().attack('t', [10, ...NO_DODGE]).waitsFor).toBe('red answering');
  expect(battle().turn('sprint').waitsFor).toBe('red answering');
  expect(battle().turn('sprint').legal).toEqual([{ type: 'pass' }]);
});

test('machina/instants: a side with an empty hand is never asked, nor one that has dodged', () => {
  expect(holding([], ['brace']).attack('t', [11]).waitsFor).toBe('blue acting');
  expect(holding(['brace'], []).attack('t', [10, ...NO_DODGE]).waitsFor).toBe('blue acting');
  expect(holding(['brace'], ['brace']).attack('t', [10, 1, 1, 1]).waitsFor).toBe('blue acting');
});

test('machina/instants: only a card whose condition holds is offered', () => {
  const hand = ['second-chance', 'brace', 'misfire', 'sleight-of-hand', 'spyglass'];
  const offered = (battle: Battle) => battle.legal.flatMap(({ card }) => card ?? []);
  expect(offered(holding(hand, []).attack('t', [11]))).toEqual(['second-chance']);
  expect(offered(holding([], hand).attack('t', [10, ...NO_DODGE]))).toEqual(['second-chance', 'brace', 'misfire']);
  expect(offered(holding([], hand).turn('sprint'))).toEqual(['sleight-of-hand']);
});

test('machina/instants: a side plays at most one card in a moment', () => {
  const hit = () => holding([], ['second-chance', 'brace', 'brace']).attack('t', [10, ...NO_DODGE]);
  expect(hit().answer('brace', [20]).waitsFor).toBe('blue acting');
  expect(hit().answer('second-chance', [...NO_DODGE, 20]).story).toBe('card defence damage wound');
  expect(holding(['second-chance', 'second-chance'], []).attack('t', [11]).answer('second-chance', [11]).waitsFor).toBe(
    'blue acting',
  );
});

test('machina/instants: an answer waits for its moment, and a moment for its answer', () => {
  const battle = holding(['brace'], ['brace']);
  expect(battle.refusal({ type: 'play-card', card: 'brace' })).toMatch('Played as an answer');
  expect(battle.refusal({ type: 'pass' })).toMatch('not asked for now');
  expect(battle.turn('sprint').refusal({ type: 'end-turn' })).toBe('First answer with a card, or pass.');
  expect(battle.refusal({ type: 'answer', card: 'brace' })).toBe('Only when one of yours is hit.');
});
