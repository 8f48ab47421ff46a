import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

test('crimson/stamina: once a turn, 3 Stamina lengthen a Move by half its MOV', () => {
  const battle = table(apart(20));
  expect(battle.refusal('A', 'sprint', [8, 0])).toBe('No route there within 7 movement points.');
  expect(battle.refusal('A', 'sprint', [5, 0])).toBe('An ordinary Move gets there.');
  battle.act('A', 'sprint', [7, 0]);
  expect([battle.figure('A').stamina, battle.ap]).toEqual([7, 2]);
  expect(battle.refusal('A', 'sprint', [14, 0])).toBe('Only once a turn.');
});

test('crimson/stamina: a Charge or a Frenzy costs 2, and cannot be paid with less', () => {
  expect(table(apart(4)).act('A', 'charge', 't').figure('A').stamina).toBe(8);
  expect(
    table('A t')
      .act('A', 'frenzy', 't', { dice: [4, 4, 4] })
      .figure('A').stamina,
  ).toBe(8);
  expect(table('A t').set('A', { stamina: 1 }).refusal('A', 'frenzy', 't')).toBe('Needs 2 Stamina.');
});

test('crimson/stamina: each unspent AP restores 1, up to END', () => {
  const rested = (stamina: number) =>
    table(apart(4)).set('A', { stamina }).act('A', 'move', [1, 0]).endTurn().figure('A').stamina;
  expect([rested(3), rested(9)]).toEqual([5, 10]);
});
