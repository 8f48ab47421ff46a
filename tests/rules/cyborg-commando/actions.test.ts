import { expect, test } from 'vitest';
import { announcing, MISS, table } from './table.ts';

test.each([
  [9, 1],
  [10, 1],
  [19, 1],
  [20, 2],
  [32, 3],
])('cyborg/actions: NC %i gives %i in each cycle', (nc, actions) => {
  const battle = table('A . t', { figures: { A: { nc } } }).announce('A', 'rifle '.repeat(actions));
  expect(battle.refusal(announcing('A', 'rifle', 1))).toBe('No action is left in cycle 1.');
  battle.announce('A', `/ ${'dart '.repeat(actions)}`);
  expect(battle.refusal(announcing('A', 'rifle', 2))).toBe('No action is left in cycle 2.');
});

test('cyborg/actions: two actions of one phase are two rolls, each at its own target', () => {
  const battle = table('t A u').plan({ A: 'rifle rifle' }).attack('A', 't', MISS);
  expect(battle.waitsFor).toBe('blue act 2');
  expect(battle.attack('A', 'u', MISS).waitsFor).toBe('red move 2');
});
