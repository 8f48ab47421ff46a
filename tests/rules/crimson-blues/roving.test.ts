import { expect, test } from 'vitest';
import type { Setting } from './lay-out.ts';
import { apart, table } from './table.ts';

const roving = (drawing: string, setting: Setting = {}) =>
  table(drawing, { opening: { type: 'roving', side: 'blue' }, ...setting });

const APART = `
  B A . . . . . . . . . .
  # # # # # # # # # # # #
  t . . . . . . . . . . .`;

test('crimson/roving: the party moves any distance, alone or together, and spends no AP', () => {
  const alone = roving(APART).act('A', 'rove', [11, 0]);
  expect([alone.figure('A').at.x, alone.figure('B').at.x, alone.state.turn]).toEqual([11, 0, null]);
  expect(roving(APART).act('A', 'rove', [11, 0], { together: true }).figure('B').at.x).toBe(10);
  expect(alone.refusal('A', 'take-cover')).toBe('Not while Roving: open combat first.');
});

test('crimson/roving: MOV steps, or one wait, count as a round', () => {
  const battle = roving(APART);
  expect(battle.act('A', 'rove', [5, 0]).state.round).toBe(1);
  expect(battle.act('A', 'rove', [6, 0]).state.round).toBe(2);
  expect(battle.give({ type: 'wait' }).state.round).toBe(3);
});

test('crimson/roving: a patrol takes a step for each step, five for a wait, and walks its loop', () => {
  const battle = roving(APART, {
    figures: {
      t: {
        patrol: [
          [0, 2],
          [6, 2],
        ],
      },
    },
  });
  expect(battle.act('A', 'rove', [4, 0]).figure('t').at.x).toBe(3);
  expect(battle.give({ type: 'wait' }).figure('t').at.x).toBe(4);
});

test('crimson/roving: an enemy is hidden until it is seen, and the party then halts', () => {
  const battle = roving(apart(14), { dark: true });
  expect(battle.view('blue').figures.map(({ id }) => id)).toEqual(['A']);
  battle.act('A', 'rove', [9, 0], { dice: [4] });
  expect(battle.figure('A').at.x).toBe(4);
  expect(battle.view('blue').figures.map(({ id }) => id)).toEqual(['A', 't']);
});

test('crimson/roving: a sentry with sight of the party within Average range makes a PER contest against DEX', () => {
  const figures = { A: { dex: 14 }, t: { per: 12 } };
  expect(roving(apart(11), { figures }).give({ type: 'wait' }).told('check')).toEqual([]);
  expect(roving(apart(10), { figures }).give({ type: 'wait' }, [9]).state.engagement).toBeNull();
  expect(roving(apart(10), { figures }).give({ type: 'wait' }, [10]).state.engagement).not.toBeNull();
});

test('crimson/roving: a sentry rolls once a round, and again only when its chance improves', () => {
  const battle = roving(apart(5), { dark: true });
  expect(battle.forecast('A', 'rove', [4, 0]).chance).toBeCloseTo(0.85 * 0.45, 12);
  battle.act('A', 'rove', [4, 0], { dice: [4, 4] });
  expect(battle.told('check').map(({ roll }) => roll.chance)).toEqual([0.15, 0.55]);
});
