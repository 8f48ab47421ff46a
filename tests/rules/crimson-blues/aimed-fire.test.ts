import { expect, test } from 'vitest';
import { table } from './table.ts';

test("crimson/aimed-fire: 2 AP buy the weapon's full burst, with no penalty", () => {
  const battle = table('A . t', { figures: { A: { weapons: ['machine-gun'] } } });
  battle.act('A', 'aimed-fire', 't', { dice: [10, 6, 6, 6, 6, 6] });
  expect(battle.told('attack')).toMatchObject([{ chance: 0.55, hit: true, direct: true, roll: { modifiers: [] } }]);
  expect([battle.told('hit').length, battle.ap]).toEqual([5, 1]);
});
