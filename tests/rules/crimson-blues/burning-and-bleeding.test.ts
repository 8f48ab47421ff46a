import { expect, test } from 'vitest';
import { table } from './table.ts';

test('crimson/special-damage: fire leaves a creature Burning for 1d6 a turn, with no armour save', () => {
  const battle = table('A . . t', { figures: { A: { weapons: ['bottle'] }, t: { armour: 9 } } });
  battle.act('A', 'throw', 't', { dice: [20, 1] }).endTurn([4]);
  expect(battle.figure('t')).toMatchObject({ statuses: ['burning'], hp: 26 });
});

test('crimson/special-damage: claws that wound leave it Bleeding for 2 a turn', () => {
  const mauled = (dice: number[]) =>
    table('A t', { figures: { A: { weapons: ['claws'] } } }).act('A', 'melee', 't', { dice });
  expect(mauled([20, 6]).figure('t').statuses).toEqual([]);
  expect(mauled([20, 2, 1, 2]).endTurn().figure('t')).toMatchObject({ statuses: ['bleeding'], hp: 30 - 3 - 2 });
});

test.each(['burning', 'bleeding'] as const)(
  'crimson/special-damage: a Fortitude save or First Aid ends %s',
  (status) => {
    const afflicted = () => table('A B t', { figures: { A: { statuses: [status] }, B: { abilities: ['first-aid'] } } });
    expect(afflicted().endTurn([9]).figure('A').statuses).toEqual([status]);
    expect(afflicted().endTurn([10]).figure('A').statuses).toEqual([]);
    const treated = afflicted().act('B', 'first-aid', 'A');
    expect([treated.figure('A').statuses, treated.figure('B').dressings]).toEqual([[], 3]);
  },
);

test('crimson/special-damage: a creature that bleeds out loses its turn', () => {
  const battle = table('A t u', { figures: { t: { statuses: ['bleeding'], hp: 2 } } }).endTurn();
  expect([battle.figure('t').condition, battle.actor]).toEqual(['downed', 'u']);
});
