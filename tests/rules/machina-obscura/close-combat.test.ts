import { expect, test } from 'vitest';
import type { Profile } from './lay-out.ts';
import { table } from './table.ts';

const fencer = (profile: Profile, drawing = 'A t') =>
  table(drawing, { figures: { A: { weapons: ['sabre'], ...profile } } });

test('machina/close-combat: a W20 against close attack, talent and the Marksmanship bonus', () => {
  const battle = fencer({ close: 7, talents: { blade: 3, pistol: 9 }, marksmanship: 70 });
  expect(battle.forecast('t').by).toEqual({ 'Close attack': 7, Talent: 3, Marksmanship: 1 });
  expect(battle.attack('t', [12]).told('attack')).toMatchObject([{ chance: 0.55, hit: false, direct: true }]);
  expect(battle.attack('t', [11]).told('attack')).toMatchObject([{ hit: true, rule: 'machina/close-combat' }]);
});

test('machina/close-combat: there are no automatic hits or misses', () => {
  expect(fencer({ close: 25 }).attack('t', [20]).told('attack')).toMatchObject([{ chance: 1, hit: true }]);
  expect(fencer({ close: 1, marksmanship: 0 }).attack('t', [1]).told('attack')).toMatchObject([
    { chance: 0, hit: false },
  ]);
});

test('machina/close-combat: it reaches the eight neighbours, and cover does not count', () => {
  expect(fencer({}, 'A b\n. ts').forecast('t').by).toEqual({ 'Close attack': 10 });
  expect(fencer({}, 'A . t').refusal({ type: 'attack', target: 't' })).toBe(
    't is 2 squares away; the sabre reaches 1.',
  );
});
