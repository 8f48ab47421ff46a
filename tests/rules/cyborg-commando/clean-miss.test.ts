import { expect, test } from 'vitest';
import { CYBORG, defences } from './kit.ts';
import { table } from './table.ts';

const pointBlank = (cr: number) =>
  table('A . t', { figures: { A: { ...CYBORG, cr }, t: { defences: defences(0) } } }).plan({ A: 'rifle' });

test.each([
  [10, [2, 5], 'clean-miss'],
  [10, [3, 4], 'hit'],
  [6, [2, 3], 'clean-miss'],
  [6, [1, 7], 'hit'],
])('cyborg/clean-miss: with CR %i, %j is a %s whatever the modifiers', (cr, dice, verdict) => {
  expect(pointBlank(cr).attack('A', 't', dice, 10).told('attack')).toMatchObject([{ verdict, hit: verdict === 'hit' }]);
});

test('cyborg/clean-miss: CR 10 never hits more than 73 times in 100', () => {
  expect(pointBlank(10).forecast('A', 't', 10).chance).toBe(0.73);
});
