import { expect, test } from 'vitest';
import { begin } from '../../../src/library.ts';
import { scenarioOf } from './lay-out.ts';
import { FAR, ringing, table } from './table.ts';

test.each([
  ['half-ahead', false, 'quarter-ahead half-ahead three-quarters-ahead'],
  ['full-ahead', false, 'three-quarters-ahead full-ahead'],
  ['full-aback', false, 'full-aback half-aback'],
  ['half-ahead', true, 'full-stop quarter-ahead half-ahead three-quarters-ahead'],
  ['full-stop', true, 'half-aback full-stop quarter-ahead'],
  ['full-aback', true, 'full-aback half-aback full-stop'],
] as const)('vessels/changing-speed: after %s (nimble: %s) come %s', (speed, nimble, cards) => {
  expect(
    ringing({ A: { at: [10, 10], speed, nimble }, t: FAR })
      .cardsOf('A')
      .join(' '),
  ).toBe(cards);
});

test('vessels/changing-speed: a card too far along the row is refused', () => {
  const battle = ringing({ A: { at: [10, 10] }, t: FAR });
  expect(battle.refusal({ type: 'ring', vessel: 'A', speed: 'half-ahead' })).toMatch('Too far');
});

test('vessels/changing-speed: vessels start at Half ahead', () => {
  expect(begin(scenarioOf(), { seed: '' })).toMatchObject({
    figures: [{ speed: 'half-ahead' }, { speed: 'half-ahead' }],
  });
});

test('vessels/changing-speed: if damage or diving leaves no card, it is the nearest allowed', () => {
  const fast = () => ringing({ A: { at: [10, 10], kind: 'submarine', speed: 'full-ahead' }, t: FAR });
  expect(fast().set('A', { engineHits: 3 }).cardsOf('A')).toEqual(['quarter-ahead']);
  expect(fast().set('A', { level: 'under' }).cardsOf('A')).toEqual(['half-ahead']);
});

test('vessels/changing-speed: damage after the card was played brings it down', () => {
  const battle = table({ A: { at: [10, 10] }, t: { at: [10, 20], speed: 'full-ahead' } });
  expect(battle.set('t', { engineHits: 1 }).finishRound().pose('t')).toEqual([16, 20, 0]);
});
