import { expect, test } from 'vitest';
import { shoot, table } from './table.ts';

test('china/extras: an extra bears a Soft wound, which cannot become a trauma, and drops at a Serious one', () => {
  const battle = table('A . t u', { t: { extra: true } })
    .play(shoot('t'), '2x5')
    .take(4);
  expect([battle.conditions, battle.waitsFor]).toEqual([[], 'red flex']);
  expect(battle.play(shoot('t'), '2x5').take(5).conditions).toEqual(['t dropped']);
});

test('china/extras: a side whose last character is Dying has lost at once', () => {
  expect(table('A . t').play(shoot('t'), '2x10').take(10).state.outcome).toMatchObject({ winner: 'blue' });
});

test('china/extras: a third side that is beaten leaves the table, and the others fight on', () => {
  const battle = table('A . t . u', { u: { side: 'green', awareness: [2, 5] } }).declare({
    A: [shoot('t')],
    u: [shoot('A')],
  });
  battle.roll('2x10').roll('2x3').act().take(10);
  expect([battle.figure('t').status, battle.waitsFor]).toEqual(['gone', 'u act']);
});
