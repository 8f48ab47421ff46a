import { expect, test } from 'vitest';
import { table } from './table.ts';

const ROAD = 'A . . . * . . . t';
const opening = { type: 'roving', side: 'blue' } as const;

test('crimson/mines: a Cunning save within 2 squares finds a mine, and the figure stops', () => {
  const battle = table(ROAD);
  expect(battle.view('blue').mines).toEqual([]);
  battle.act('A', 'move', [5, 0], { dice: [10] });
  expect([battle.figure('A').at.x, battle.view('blue').mines.length]).toEqual([2, 1]);
  expect(battle.refusal('A', 'move', [4, 0])).toBe('There is a mine there.');
  expect(battle.refusal('A', 'move', [5, 0])).toMatch(/^No route/);
});

test('crimson/mines: a figure has one chance; stepping on the mine sets it off and ends the move', () => {
  const battle = table(ROAD).act('A', 'move', [5, 0], { dice: [9, 4, 7, 1, 20] });
  expect(battle.figure('A')).toMatchObject({ at: { x: 4 }, hp: 23 });
  expect(battle.state.mines).toEqual([]);
});

test('crimson/mines: the save is Hard for a Vehicle', () => {
  const battle = table(ROAD, { figures: { A: { kind: 'vehicle' } } }).act('A', 'move', [2, 0], { dice: [14] });
  expect(battle.told('check')[0]!.roll).toMatchObject({ chance: 0.3, success: false });
});

test("crimson/mines: a side's own mines are safe", () => {
  expect(table(ROAD).act('t', 'move', [4, 0]).told('blast')).toEqual([]);
});

test('crimson/mines: one that goes off under a Roving party draws in the sentries within earshot', () => {
  const battle = table('A . . . * . # . t', { opening }).act('A', 'rove', [5, 0], { dice: [9, 4, 7, 1, 20] });
  expect(battle.state.engagement).not.toBeNull();
  expect(battle.figure('t').engaged).toBe(true);
});

// In these the party is red, whose mines they are.
const red = { type: 'roving', side: 'red' } as const;
const patrolling = { opening: red, figures: { A: { patrol: [[6, 0]] as [number, number][] } } };
const MINED_BEAT = `
  A . . . * . .
  # # # # # # #
  t . . . . . .`;

test('crimson/mines: a patrol does not walk onto a mine that it has found', () => {
  expect(table(MINED_BEAT, patrolling).give({ type: 'wait' }, [10]).told('blast')).toEqual([]);
});

test('crimson/mines: the party does not halt because a hidden sentry finds a mine', () => {
  expect(
    table(MINED_BEAT, patrolling)
      .act('t', 'rove', [6, 2], { dice: [10] })
      .figure('t').at.x,
  ).toBe(6);
});

test("crimson/mines: a wait has a forecast even when a patrol is heading for the party's mine", () => {
  expect(table('A . . . * . . . . t', patrolling).forecast('t', 'wait').chance).toBeCloseTo(0.45, 12);
});
