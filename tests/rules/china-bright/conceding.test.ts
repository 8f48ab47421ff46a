import { expect, test } from 'vitest';
import { shoot, sprint, table } from './table.ts';

const GREEN = { side: 'green' };

test('board/objectives: when a side concedes while settling its dice, the next character rolls', () => {
  const battle = table('A . t . u', { t: { masterDice: 1, awareness: [1, 1] }, u: GREEN }).declare({
    A: [shoot('u')],
    t: [shoot('A')],
  });
  expect([battle.roll().waitsFor, battle.concede('red').waitsFor]).toEqual(['t settle', 'A roll']);
});

test('board/objectives: the dice on the table are settled as thrown, though the target has conceded', () => {
  const battle = table('A . . . . . . . . . . t u', { A: { wrangleDice: 1, awareness: [2, 5] }, u: GREEN });
  battle.declare({ A: [shoot('t')], t: [sprint(4)] }).roll();
  const before = battle.legal;
  expect(battle.concede('red').legal).toEqual(before);
});

test('board/objectives: a wound that waits goes with its side, and the ladder goes on', () => {
  const battle = table('A . t . u', { u: { ...GREEN, awareness: [2, 5] } })
    .declare({ A: [shoot('t')], u: [shoot('A')] })
    .roll('2x6')
    .roll('2x3')
    .act();
  expect([battle.waitsFor, battle.concede('red').waitsFor, battle.wounds('t')]).toEqual(['t wound', 'u act', '']);
});
