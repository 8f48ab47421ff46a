import { expect, test } from 'vitest';
import { table } from './table.ts';

const knifeFight = () => table('A t u', { figures: { A: { weapons: ['knife'] } } });

test('crimson/frenzy: 2 AP buy three Melee Attacks, each at −2', () => {
  const battle = knifeFight().act('A', 'frenzy', 't', { dice: [12, 2, 3, 11, 12, 2, 4] });
  expect(battle.told('attack')).toMatchObject([
    { chance: 0.45, hit: true, direct: true },
    { chance: 0.45, hit: false, direct: false },
    { chance: 0.45, hit: true, direct: false },
  ]);
  expect([battle.figure('t').hp, battle.ap]).toEqual([23, 1]);
});

test('crimson/frenzy: all three blows are struck before the target falls', () => {
  const battle = knifeFight()
    .set('t', { hp: 1 })
    .act('A', 'frenzy', 't', { dice: [12, 2, 3, 4, 4] });
  expect(battle.events.map(({ type }) => type)).toEqual(['attack', 'hit', 'attack', 'attack', 'condition']);
});

test('crimson/frenzy: each blow expects a third of the damage that was forecast', () => {
  const battle = knifeFight();
  const third = expect.closeTo(battle.forecast('A', 'frenzy', 't').expectedDamage / 3, 9);
  const blows = battle.act('A', 'frenzy', 't').told('attack');
  expect(blows.map(({ expectedDamage }) => expectedDamage)).toEqual([third, third, third]);
});
