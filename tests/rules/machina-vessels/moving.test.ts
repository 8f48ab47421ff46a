import { expect, test } from 'vitest';
import { FAR, table } from './table.ts';

test.each([
  ['full-ahead', 12],
  ['three-quarters-ahead', 9],
  ['half-ahead', 6],
  ['quarter-ahead', 3],
  ['full-stop', 0],
  ['half-aback', -2],
  ['full-aback', -4],
] as const)('vessels/moving: at %s, a top speed of 12 gives exactly %i', (speed, distance) => {
  expect(
    table({ A: { at: [10, 10], top: 12, speed }, t: FAR })
      .sail()
      .pose('A'),
  ).toEqual([10 + distance, 10, 0]);
});

test('vessels/moving: it turns at the start and again halfway', () => {
  const battle = table({ A: { at: [10, 10], speed: 'half-ahead' }, t: FAR });
  expect(battle.sail(-3, -3).pose('A')).toEqual([11.41, 6.59, 270]);
});

test.each([
  ['ship', 'half-ahead', 3],
  ['ship', 'full-aback', 3],
  ['ship', 'full-ahead', 2],
  ['ship', 'full-stop', 0],
  ['wheeled', 'full-stop', 0],
  ['tracked', 'full-stop', 3],
  ['airship', 'full-stop', 3],
] as const)('vessels/moving: with a rating of 3, %s at %s turns by up to %i', (kind, speed, steps) => {
  const battle = table({ A: { at: [10, 10], kind, speed }, t: FAR });
  expect(battle.legal).toHaveLength((2 * steps + 1) ** 2);
  expect(battle.refusal({ type: 'sail', first: 0, second: -steps - 1 })).toMatch(`at most ${15 * steps}°`);
});

test('vessels/moving: it must move, and moves once', () => {
  const battle = table({ A: { at: [10, 10] }, t: FAR });
  expect(battle.refusal({ type: 'end-turn' })).toBe('It must move first.');
  expect(battle.sail().refusal({ type: 'sail', first: 0, second: 0 })).toBe('It has already moved.');
});
