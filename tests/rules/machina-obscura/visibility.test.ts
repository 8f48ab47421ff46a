import { expect, test } from 'vitest';
import { apart, NO_DODGE, table } from './table.ts';

const shot = { type: 'attack', target: 't' };

test("machina/visibility: the target must be in the weapon's reach", () => {
  expect(table(apart(10)).refusal(shot)).toBeNull();
  expect(table(apart(11)).refusal(shot)).toBe('t is 11 squares away; the pistol reaches 10.');
});

test('machina/visibility: 20% visible is enough', () => {
  expect(table('A . m t').refusal(shot)).toBeNull();
  expect(table('A . k t').refusal(shot)).toBe('No line of sight to t.');
});

test('machina/visibility: a shot at a target less than 50% visible has no critical chances', () => {
  const behind = (object: string) => table(`A . ${object} t`, { figures: { A: { marksmanship: 100 } } });
  expect(
    behind('b')
      .attack('t', [1, ...NO_DODGE, 5, 1, 1])
      .vitality('t'),
  ).toBe(20);
  expect(
    behind('=')
      .attack('t', [1, ...NO_DODGE, 5])
      .told('damage'),
  ).toMatchObject([{ criticalDice: [], damage: 5 }]);
});
