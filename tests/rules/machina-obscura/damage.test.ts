import { expect, test } from 'vitest';
import { NO_DODGE, table } from './table.ts';

const armour = { physical: 1, fire: 2, aether: 3 };

test('machina/damage: the share is rounded up, or doubled first and rounded down', () => {
  const damage = (chance: number) =>
    table('A . t', { figures: { A: { marksmanship: 70 } } })
      .attack('t', [1, ...NO_DODGE, 9, chance])
      .told('wound')[0]!.damage;
  expect([damage(20), damage(1)]).toEqual([7, 12]);
});

test.each([
  ['pistol', 9],
  ['lance', 8],
  ['raygun', 7],
] as const)('machina/damage: a %s meets armour of its own kind', (weapon, damage) => {
  const battle = table('A . t', { figures: { A: { weapons: [weapon] }, t: { armour } } });
  expect(battle.attack('t', [1, ...NO_DODGE, 20]).vitality('t')).toBe(30 - damage);
});

test('machina/damage: armour takes it to no less than 0', () => {
  const battle = table('A . t', { figures: { A: { weapons: ['raygun'] }, t: { armour } } });
  expect(battle.attack('t', [1, ...NO_DODGE, 1]).vitality('t')).toBe(30);
});

test('machina/damage: at 0 a character is out, and the last side standing wins', () => {
  const battle = table('A t u', { options: { luck: false } })
    .set('t', { vitality: 3 })
    .set('u', { vitality: 10 });
  expect(battle.attack('t', [1, ...NO_DODGE, 20]).vitality('t')).toBe(0);
  expect(battle.refusal({ type: 'attack', target: 't' })).toBe('t is already out.');
  expect(battle.attack('u', [1, ...NO_DODGE, 20]).state.outcome).toMatchObject({ winner: 'blue', cause: 'last-side' });
});
