import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

test('crimson/melee: 1 AP buys a contest of STR or of DEX, as the attacker chooses', () => {
  const battle = table('A t', { figures: { A: { str: 8, dex: 12, weapons: ['knife'] } } });
  expect(battle.forecast('A', 'melee', 't', { attribute: 'str' }).chance).toBe(0.35);
  expect(battle.forecast('A', 'melee', 't', { attribute: 'dex' }).chance).toBe(0.75);
  battle.act('A', 'melee', 't', { attribute: 'dex', dice: [6, 2, 7] });
  expect([battle.figure('t').hp, battle.ap]).toEqual([23, 2]);
});

test('crimson/melee: it reaches Point-Blank range, or 2 squares with a Stand Fast weapon', () => {
  const reaches = (weapon: 'knife' | 'bayonet') => (squares: number) =>
    table(apart(squares), { figures: { A: { weapons: [weapon] } } }).refusal('A', 'melee', 't') === null;
  expect([1, 2, 3].map(reaches('knife'))).toEqual([true, false, false]);
  expect([1, 2, 3].map(reaches('bayonet'))).toEqual([true, true, false]);
});

test('crimson/melee: not through a wall', () => {
  expect(table('A t', { walls: [[1, 0, 1, 1]] }).refusal('A', 'melee', 't')).toBe('t is out of reach.');
});
