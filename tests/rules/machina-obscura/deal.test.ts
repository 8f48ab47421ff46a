import { expect, test } from 'vitest';
import { begin } from '../../../src/library.ts';
import { CARDS } from '../../../src/rules/machina-obscura/content.ts';
import { knownCards } from '../../../src/rules/machina-obscura/core/card-table.ts';
import type { MachinaState } from '../../../src/rules/machina-obscura/field.ts';
import { scenarioOf } from './lay-out.ts';
import { table } from './table.ts';

test('machina/deal: each of four players draws three Action Cards from one shuffled deck', () => {
  const scenario = scenarioOf('A t u v', { figures: { u: { side: 'green' }, v: { side: 'yellow' } } });
  const [one, two] = ['one', 'two'].map((seed) => (begin(scenario, { seed }) as MachinaState).cards);
  expect(one!.seats.map(({ hand }) => hand.length)).toEqual([3, 3, 3, 3]);
  const whole = Object.values(CARDS).flatMap(({ id, copies }) => Array.from({ length: copies }, () => id));
  expect(knownCards([...one!.deck, ...one!.seats.flatMap(({ hand }) => hand)]).toSorted()).toEqual(whole.toSorted());
  expect(one!.deck).not.toEqual(two!.deck);
});

test('machina/deal: the used pile is reshuffled when the deck runs out', () => {
  const battle = table('A . t');
  battle.state = { ...battle.state, cards: { ...battle.state.cards, deck: [], used: ['dive', 'brace'] } };
  battle.give({ type: 'buy-card' }, [2, 1]);
  expect(battle.story).toBe('reshuffle draw');
  expect(battle.state.cards).toMatchObject({ deck: ['dive'], used: [] });
  expect(battle.seat('blue').hand).toEqual(['brace']);
});

test('machina/deal: a new turn deals nothing', () => {
  expect(
    table('A . t', { hands: { blue: ['brace'] } })
      .playTo('t')
      .playTo('A')
      .seat('blue').hand,
  ).toEqual(['brace']);
});
