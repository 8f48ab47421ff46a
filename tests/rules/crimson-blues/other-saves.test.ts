import { expect, test } from 'vitest';
import { save } from '../../../src/rules/crimson-blues/check.ts';
import { apart, table } from './table.ts';

test.each([
  ['fortitude', 'str'],
  ['fortitude', 'end'],
  ['reflex', 'per'],
  ['reflex', 'dex'],
  ['cunning', 'int'],
  ['cunning', 'wis'],
  ['willpower', 'det'],
] as const)('crimson/other-saves: %s is a check on %s if that is the better attribute', (kind, attribute) => {
  const { creature } = table('A t', { figures: { A: { [attribute]: 13, cha: 18 } } }).figure('A');
  expect(save(creature, kind)).toMatchObject({ basis: `${attribute.toUpperCase()} 13`, level: 7 });
});

test('crimson/other-saves: Reflex halves the fragments, rounded down', () => {
  const fragments = (face: number) =>
    table(apart(6), { figures: { A: { weapons: ['grenade'] } } })
      .act('A', 'throw', [5, 0], { dice: [20, 6, 5, face] })
      .told('fragments')[0]!.count;
  expect([fragments(9), fragments(10)]).toEqual([5, 2]);
});
