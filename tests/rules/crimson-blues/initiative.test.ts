import { expect, test } from 'vitest';
import { table } from './table.ts';

test('crimson/initiative: creatures act from the highest DET down, and ties go to DEX', () => {
  const battle = table('A B t u', { figures: { A: { det: 8, dex: 14 }, u: { det: 12 }, t: { dex: 11 } } });
  const turns = [battle.actor, ...[1, 2, 3, 4].map(() => battle.endTurn().actor)];
  expect(turns).toEqual(['u', 't', 'B', 'A', 'u']);
});

test('crimson/initiative: a full tie goes to a roll, which holds for the Engagement', () => {
  const battle = table('A . t', { tieBreaks: [7, 7, 3, 12] });
  expect([battle.actor, battle.endTurn().actor, battle.endTurn().actor]).toEqual(['t', 'A', 't']);
  expect(battle.told('tie-break')).toEqual([]);
});

test('crimson/initiative: a creature is active until it has had its turn', () => {
  const battle = table('A . t');
  const active = () => battle.state.figures.map((figure) => figure.active);
  expect(active()).toEqual([true, true]);
  battle.endTurn();
  expect(active()).toEqual([false, true]);
  battle.endTurn();
  expect(active()).toEqual([true, true]);
});
