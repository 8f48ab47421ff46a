import { expect, test } from 'vitest';
import { CYBORG, defences } from './kit.ts';
import { HIT, table } from './table.ts';

test.each([
  ['laser', 'laser'],
  ['rifle', 'impact'],
  ['flamer', 'thermal'],
  ['beam', 'electro-magnetic'],
  ['screech', 'sonic'],
])('cyborg/defense-values: a %s must reach the %s DV', (weapon, form) => {
  const hits = (defence: number, others: number) =>
    table('A . t', { figures: { A: CYBORG, t: { defences: defences(others, { [form]: defence }) } } })
      .plan({ A: weapon })
      .attack('A', 't', HIT)
      .told('attack')[0]!.hit;
  expect([hits(30, 100), hits(31, 0)]).toEqual([true, false]);
});

test('cyborg/defense-values: the modifiers are added to the roll', () => {
  const battle = table('A . c t').plan({ A: 'rifle rifle' });
  expect(battle.attack('A', 't', [3, 8]).told('attack')).toMatchObject([{ verdict: 'miss', test: { bonus: -6 } }]);
  expect(battle.attack('A', 't', [3, 9]).told('attack')).toMatchObject([{ verdict: 'hit' }]);
});
