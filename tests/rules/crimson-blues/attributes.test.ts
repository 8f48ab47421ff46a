import { expect, test } from 'vitest';
import { movOf } from '../../../src/rules/crimson-blues/attributes.ts';
import { table } from './table.ts';

test('crimson/attributes: an ordinary creature has 30 HP, 5 CHP, 10 Stamina, MOV 5 and 3 AP', () => {
  const battle = table('A . t');
  expect(battle.figure('A')).toMatchObject({ hp: 30, chp: 5, stamina: 10 });
  expect([movOf(battle.figure('A')), battle.ap]).toEqual([5, 3]);
});

test('crimson/attributes: halves round down', () => {
  const figure = table('A . t', { figures: { A: { str: 13, end: 11, dex: 13 } } }).figure('A');
  expect([figure.hp, figure.chp, figure.stamina, movOf(figure)]).toEqual([39, 5, 11, 6]);
});
