import { expect, test } from 'vitest';
import { table } from './table.ts';

test('crimson/reaction-fire: 1 AP buys one Hard shot, with a further −5 for each earlier one this turn', () => {
  const battle = table('A . t', { figures: { A: { skill: 8 } } });
  const shoot = () => battle.act('A', 'reaction-fire', 't', { dice: [4] }).told('attack')[0];
  expect([shoot(), shoot(), shoot()]).toMatchObject([0.7, 0.45, 0.2].map((chance) => ({ chance, shots: 1 })));
  expect(battle.actor).toBe('t');
  expect(battle.playTo('A').forecast('A', 'reaction-fire', 't').chance).toBe(0.7);
});

test('crimson/reaction-fire: a machine gun has none', () => {
  const battle = table('A . t', { figures: { A: { weapons: ['machine-gun'] } } });
  expect(battle.refusal('A', 'reaction-fire', 't', { weapon: 'machine-gun' })).toMatch(/not possible with this weapon/);
});
