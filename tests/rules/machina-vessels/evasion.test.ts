import { expect, test } from 'vitest';
import { carrying, ringing, shot, table } from './table.ts';

test.each([
  ['full-ahead', 11],
  ['three-quarters-ahead', 10],
  ['half-ahead', 10],
  ['quarter-ahead', 8],
  ['full-stop', 6],
  ['half-aback', 8],
  ['full-aback', 8],
] as const)('vessels/evasion: at %s, Reflex 10 dodges on %i', (speed, dodge) => {
  expect(
    table({ A: { at: [10, 10] }, t: { at: [10, 15], speed } })
      .sail()
      .forecast().dodge,
  ).toBe(dodge);
});

test('vessels/evasion: a card that is still face down does not count', () => {
  const battle = ringing({ A: { at: [10, 10] }, t: { at: [10, 15] } }).ring({ t: 'quarter-ahead' });
  expect(battle.sail().fire('t', [1, 3, 2, 2, 20]).hull('t')).toBe(40);
});

test('vessels/evasion: a submarine that dived at Full ahead dodges as at Half ahead', () => {
  const battle = table({
    A: { at: [10, 10], mounts: carrying('torpedo') },
    t: { at: [10, 15], kind: 'submarine', speed: 'full-ahead' },
  });
  expect(battle.set('t', { level: 'under' }).sail().forecast(shot('t', 'torpedo')).dodge).toBe(10);
});
