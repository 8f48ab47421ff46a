import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

const opening = { type: 'roving', side: 'blue' } as const;
const FAR_OFF = '. '.repeat(12);

test('crimson/engagement: a party that opens combat unnoticed takes one free turn first', () => {
  const battle = table('A B . t', { opening, figures: { A: { det: 12 }, t: { det: 14 } } }).give({ type: 'engage' });
  expect([battle.actor, battle.endTurn().actor, battle.endTurn().actor]).toEqual(['A', 'B', 't']);
  expect(battle.state.round).toBe(2);
});

test('crimson/engagement: combat is opened only on an enemy in sight', () => {
  expect(() => table('A # t', { opening }).give({ type: 'engage' })).toThrow('No enemy is in sight.');
});

test('crimson/engagement: being noticed starts one, with no free turn', () => {
  const battle = table('A . t', { opening, figures: { t: { det: 14 } } }).give({ type: 'wait' }, [10]);
  expect([battle.state.engagement!.surprise, battle.actor]).toEqual([null, 't']);
});

test('crimson/engagement: ambushers are hidden, and have the first round to themselves', () => {
  const battle = table('A # t', { opening: { type: 'ambush', side: 'red' } });
  expect(battle.view('blue').unseen.map(({ id }) => id)).toEqual(['t']);
  expect([battle.actor, battle.endTurn().state.round]).toEqual(['t', 2]);
});

test('crimson/engagement: when all who came to fight are down, the party Roves again, rested and reloaded', () => {
  const figures = { A: { det: 12, stamina: 1, weapons: ['rifle' as const, 'launcher' as const] }, t: { hp: 1 } };
  const battle = table(`A . t ${FAR_OFF} # u`, { opening, figures }).give({ type: 'wait' }, [10]);
  battle.act('A', 'indirect-fire', [4, 0], { dice: [20, 1] }).act('A', 'reaction-fire', 't', { dice: [20, 3, 1, 1] });
  expect(battle.told('roving')).toMatchObject([{ cause: 'cleared' }]);
  expect(battle.figure('A')).toMatchObject({ stamina: 10, knownTo: ['blue'] });
  expect(battle.figure('A').arms.slice(0, 2)).toMatchObject([{ loaded: 5 }, { loaded: 1, reloads: 0 }]);
  expect(battle.figure('t').condition).toBe('dead');
});

test('crimson/engagement: whoever was seen stays visible, until two rounds out of contact end it', () => {
  const battle = table(
    `
    . A . . . . . . t
    . # # # # # # # #
    . . . . . . . . .`,
    { opening, figures: { A: { det: 12 } } },
  ).give({ type: 'wait' }, [10]);
  battle.act('A', 'move', [2, 2]).playTo('A');
  expect(battle.view('red').unseen).toEqual([]);
  expect(battle.endTurn().endTurn().told('roving')).toMatchObject([{ cause: 'retreated' }]);
  expect([battle.view('red').unseen.length, battle.view('blue').unseen.length]).toEqual([1, 1]);
});

test('crimson/engagement: a shot draws in the sentries within 10 squares, and a knife does not', () => {
  const battle = table('A t . . . . . . . # u v', { opening }).give({ type: 'engage' });
  const engaged = () => ['u', 'v'].map((id) => battle.figure(id).engaged);
  battle.act('A', 'melee', 't', { dice: [4] });
  expect(engaged()).toEqual([false, false]);
  battle.act('A', 'reaction-fire', 't', { dice: [4] });
  expect(engaged()).toEqual([true, false]);
});

test('crimson/engagement: in darkness a hidden creature is found only within Average range, or in the light', () => {
  const hidden = (squares: number, lamps: { at: [number, number]; radius: number }[] = []) =>
    table(apart(squares), { dark: true, lamps, opening }).view('blue').unseen.length;
  expect([hidden(10), hidden(11), hidden(11, [{ at: [11, 0], radius: 1 }])]).toEqual([0, 1, 0]);
});

test('crimson/engagement: the party has not got away from an enemy within Short range, even out of sight', () => {
  const battle = table('. A . . t\n. # # # #\n. . . . .', { opening, figures: { A: { det: 12 } } }).give(
    { type: 'wait' },
    [10],
  );
  battle.act('A', 'move', [2, 2]).playTo('A').playTo('A').playTo('A');
  expect(battle.state.engagement).toMatchObject({ quietRounds: 0 });
});
