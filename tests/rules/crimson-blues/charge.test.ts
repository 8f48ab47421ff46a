import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

test('crimson/charge: 2 AP buy a move of up to twice MOV and an Easy Melee Attack', () => {
  expect(table(apart(12)).refusal('A', 'charge', 't')).toBe('No route to t within 10 movement points.');
  const battle = table(apart(11)).act('A', 'charge', 't', { dice: [5, 6] });
  expect(battle.told('attack')).toMatchObject([{ chance: 0.8, hit: true }]);
  expect([battle.figure('A').at.x, battle.ap]).toEqual([10, 1]);
});

test('crimson/charge: it needs a run-up', () => {
  expect(table('A t').refusal('A', 'charge', 't')).toBe('t is already within reach.');
});

test('crimson/charge: a Stand Fast weapon strikes the charger first, and may stop it', () => {
  const met = () => table('B A . . t', { figures: { t: { weapons: ['bayonet'] } } });
  expect(
    met()
      .act('A', 'charge', 't', { dice: [4, 4] })
      .told('attack'),
  ).toMatchObject([
    { attacker: 't', direct: false },
    { attacker: 'A', direct: true },
  ]);
  const stopped = met()
    .set('A', { hp: 2 })
    .act('A', 'charge', 't', { dice: [10, 3, 1, 1] });
  expect([stopped.told('attack').length, stopped.figure('A').condition]).toEqual([1, 'downed']);
});
