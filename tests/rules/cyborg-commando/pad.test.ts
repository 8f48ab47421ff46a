import { expect, test } from 'vitest';
import { CYBORG } from './kit.ts';
import { table } from './table.ts';

const aiming = (sheet: object = CYBORG) => table('A . t', { figures: { A: sheet } }).plan({ A: 'laser' });

test('cyborg/pad: each extra PU adds 1 to the roll, and nothing to the damage', () => {
  expect(aiming().attack('A', 't', [3, 5], 4).ip('t')).toBe(100);
  const battle = aiming().attack('A', 't', [3, 5], 5);
  expect([battle.ip('t'), battle.figure('A').pu]).toEqual([85, 22]);
});

test.each([
  [30, 10],
  [7, 4],
])('cyborg/pad: with %i PU and a laser to pay for, the most is %i', (pu, most) => {
  const battle = aiming({ ...CYBORG, pu });
  expect(battle.forecast('A', 't', most).by).toEqual({ PAD: most });
  expect(battle.refusal(battle.shot('A', 't', most + 1))).toMatch(/pad/i);
});

test('cyborg/pad: only a cyborg has it', () => {
  const battle = aiming({ pu: 30 });
  expect(battle.refusal(battle.shot('A', 't', 1))).toBe('Only a cyborg has PAD.');
});
