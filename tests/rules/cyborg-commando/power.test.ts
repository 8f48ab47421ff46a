import { expect, test } from 'vitest';
import { CYBORG } from './kit.ts';
import { announcing, MISS, table } from './table.ts';

const charged = (pu: number) => table('A . t', { figures: { A: { ...CYBORG, pu } } });

test('cyborg/power: a shot costs its PU, hit or miss, and they never come back', () => {
  const battle = charged(30).plan({ A: 'laser beam' }).attack('A', 't', MISS).forgo('A', 'beam', 1);
  expect(battle.nextTurn().figure('A').pu).toBe(27);
});

test('cyborg/power: no more can be announced than can be paid for', () => {
  const battle = charged(6).announce('A', 'laser');
  expect(battle.refusal(announcing('A', 'beam', 2))).toBe('Not enough PU.');
  expect(battle.refusal(announcing('A', 'laser', 2))).toBeNull();
});

test('cyborg/power: a shot whose PU have gone on PAD is forgone', () => {
  const battle = charged(6).plan({ A: 'laser laser' }).attack('A', 't', MISS, 1);
  expect(battle.told('forgone')).toMatchObject([{ action: 'laser', cause: 'useless' }]);
});
