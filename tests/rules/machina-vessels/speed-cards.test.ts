import { expect, test } from 'vitest';
import { SPEEDS } from '../../../src/rules/machina-vessels/field.ts';
import { SPEED_NAMES } from '../../../src/rules/machina-vessels/speed.ts';
import { type Entry, FAR, ringing } from './table.ts';

const fleet = { A: { at: [10, 10] }, t: FAR, B: { at: [10, 20] } } satisfies Record<string, Entry>;

test('vessels/speed-cards: there are seven, in a row', () => {
  expect(
    SPEEDS.map((speed) => SPEED_NAMES[speed])
      .toReversed()
      .join(', '),
  ).toBe('Full ahead, ¾ ahead, Half ahead, ¼ ahead, Full stop, ½ aback, Full aback');
});

test('vessels/speed-cards: each vessel must have one, and only one, before anything else', () => {
  const battle = ringing(fleet, { hands: { blue: ['hard-over'] } });
  const ring = (vessel: string) => ({ type: 'ring', vessel, speed: 'full-stop' });
  battle.give(ring('A'));
  expect(battle.refusal(ring('A'))).toMatch('waits for a Speed Card');
  expect(battle.refusal(ring('t'))).toMatch('No vessel of yours');
  expect(battle.refusal({ type: 'place', cards: [] })).toBe('First play a Speed Card for each vessel.');
  expect(battle.give(ring('B')).legal).toContainEqual({ type: 'place', cards: ['hard-over'] });
});

test('vessels/speed-cards: a card lies face down until its vessel acts, and is played afresh each turn', () => {
  const battle = ringing(fleet).ring({ t: 'quarter-ahead' });
  expect(battle.view('blue').figures[1]).toMatchObject({ card: null, speed: 'full-stop' });
  expect(battle.view('red').figures[1]).toMatchObject({ card: 'quarter-ahead' });
  expect(battle.sail().endTurn().told('speed')).toMatchObject([{ figure: 't', speed: 'quarter-ahead' }]);
  expect(battle.finishRound().cardsOf('A')).toHaveLength(3);
});
