import { expect, test } from 'vitest';
import { FAR, table } from './table.ts';

test('vessels/no-grid: a place is in whole hundredths of a length, and a heading in steps of 15°', () => {
  const battle = table({ A: { at: [10.25, 10.5], speed: 'half-ahead' }, t: FAR }).sail(2, 0);
  // Two legs of 2 at 30°: each is 1.73 along and 1 down.
  expect(battle.pose('A')).toEqual([13.71, 12.5, 30]);
  expect(battle.figure('A').at).toEqual({ x: 1371, y: 1250 });
});

test('vessels/no-grid: there is no turning by part of a step', () => {
  const battle = table({ A: { at: [10, 10], speed: 'half-ahead' }, t: FAR });
  expect(battle.refusal({ type: 'sail', first: 0.5, second: 0 })).toMatch(/malformed.*first/);
});
