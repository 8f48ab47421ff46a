import { expect, test } from 'vitest';
import { table } from './table.ts';

const placing = () =>
  table('A . t', {
    placing: true,
    figures: { A: { reflex: 11 } },
    hands: { blue: ['sprint', 'sprint', 'brace'], red: ['dive', 'feint'] },
  });

test('machina/placing: a player lays any number of cards, or none', () => {
  expect(placing().legal.map(({ cards }) => cards)).toEqual([[], ['sprint'], ['sprint', 'sprint']]);
  expect(placing().place().legal).toHaveLength(4);
});

test('machina/placing: nothing shows until every side has chosen, and then only how many', () => {
  const battle = placing().place(['sprint', 'sprint']);
  expect([battle.events, battle.view('red')]).toEqual([[], placing().place().view('red')]);
  battle.place(['dive']);
  expect(battle.told('placed').map(({ count }) => count)).toEqual([2, 1]);
  expect(battle.view('red').cards.seats).toMatchObject([
    { hand: [null], placed: [null, null] },
    { hand: ['feint'], placed: ['dive'] },
  ]);
});

test('machina/placing: the choice cannot be changed, and a card that was not laid cannot be turned or played', () => {
  const battle = placing().place().place();
  expect(battle.refusal({ type: 'place', cards: ['sprint'] })).toBe('That is not asked for now.');
  expect(battle.refusal({ type: 'turn-card', card: 'sprint' })).toBe('You have no Sprint face down.');
  expect(battle.refusal({ type: 'play-card', card: 'sprint' })).toMatch('Lay it face down');
});

test('machina/placing: only cards of the hand that are meant for it can be laid', () => {
  const refusal = (...cards: string[]) => placing().refusal({ type: 'place', cards });
  expect(refusal('brace')).toBe('Brace is played from the hand.');
  expect(refusal('dive')).toBe('Your hand holds no "dive".');
  expect(refusal('sprint', 'sprint', 'sprint')).toBe('Your hand holds no further "sprint".');
});

test('machina/placing: a waiting card is not turned by hand, and does not spring from the hand', () => {
  const battle = table('A . . t', { placed: { blue: ['ambush'] }, hands: { red: ['ambush'] } });
  expect(battle.refusal({ type: 'turn-card', card: 'ambush' })).toBe('It springs by itself.');
  expect(battle.move(1).story).toBe('move');
});

test('machina/placing: used or not, all are discarded face up at the end of the turn', () => {
  const battle = placing().place(['sprint', 'sprint']).place(['dive']).turn('sprint').pass().endTurn().endTurn();
  expect(battle.told('discard').map(({ cards }) => cards)).toEqual([['sprint'], ['dive']]);
  expect(battle.view('red').cards).toMatchObject({
    used: ['sprint', 'sprint', 'dive'],
    seats: [{ placed: [] }, { placed: [] }],
  });
  expect([battle.state.round, battle.waitsFor]).toEqual([2, 'blue placing']);
});

test('machina/placing: a side with no cards is not asked, and one with nothing to lay is', () => {
  const battle = table('A . t', { placing: true, hands: { red: ['brace'] } });
  expect([battle.waitsFor, battle.legal]).toEqual(['red placing', [{ type: 'place', cards: [] }]]);
});
