import { expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { tacticsFor } from '../../src/ai/registry.ts';
import { beginRecord, Recording } from '../../src/battle/recording.ts';
import { LEAST_COST, review } from '../../src/battle/review.ts';
import { take } from '../../src/battle/taking.ts';
import { legalCommands, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { View } from '../../src/rules/match/table.ts';
import { FEW_NODES, setupFor } from './run.ts';

const SLOW = { timeout: 60_000 };
/** In nodes: enough to see declared attacks rolled. */
const WHOLE_ROUND = 800;
const EFFORT = { first: FEW_NODES, second: FEW_NODES, patience: Infinity };

const atRandom = (view: View, seed: string) => decide(view, 'random', seed);
const forgoing: typeof atRandom = (view) =>
  (legalCommands(view).some(({ type }) => type === 'attack') &&
    legalCommands(view).find(({ type }) => type === 'forgo')) ||
  decide(view, 'recruit', '');
const idly: typeof atRandom = (view) => tacticsFor(view).pass(view);

/** The first side gives so many poor commands, and concedes. */
function blundered(id: string, commands: number, play = atRandom) {
  const setup = setupFor(id, ['person', 'recruit']);
  const [recording, side] = [new Recording(beginRecord(setup)), setup.scenario.sides[0]!.id];
  for (let given = 0; given < commands && !recording.state.outcome;) {
    const view = viewFor(recording.state, sideToAct(recording.state)!);
    recording.add(
      take(recording.state, view.side === side ? play(view, `${recording.length}`) : decide(view, 'recruit', '')),
    );
    given += Number(view.side === side);
  }
  if (!recording.state.outcome) recording.add(take(recording.state, { type: 'concede', side }));
  return { record: recording.record, side };
}

test.each([
  ['checkpoint', 4, idly],
  ['workshop', 14, atRandom],
  ['broadside', 16, atRandom],
  ['landing-site', 24, forgoing],
  ['night-market', 5, idly],
])('on %s it finds the costliest of a side’s own decisions, one for a turn', SLOW, (id, commands, play) => {
  const { record, side } = blundered(id, commands, play);
  const progress: number[] = [];
  const { mistakes, judged } = review(record, side, (share) => progress.push(share), {
    ...EFFORT,
    second: play === atRandom ? FEW_NODES : WHOLE_ROUND,
  });
  expect(judged).toBe(record.steps.filter((step) => step.side === side && step.command.type !== 'concede').length);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
  expect([1, 2, 3]).toContain(mistakes.length);
  expect(mistakes).toEqual(mistakes.toSorted((a, b) => b.cost - a.cost));
  expect(new Set(mistakes.map(({ round, done }) => `${round} ${done.figure}`)).size).toBe(mistakes.length);
  for (const { at, cost, done, better } of mistakes) {
    expect(record.steps[at]).toMatchObject({ side, command: done.commands[0] });
    expect(better.commands[0]).not.toEqual(done.commands[0]);
    expect(cost).toBeGreaterThanOrEqual(LEAST_COST);
  }
});

test('a concession alone leaves nothing to review', () => {
  const { record, side } = blundered('checkpoint', 0);
  expect(review(record, side)).toEqual({ commands: 0, judged: 0, mistakes: [] });
});

test('out of patience, it still judges the first command of every turn', SLOW, () => {
  const { record, side } = blundered('workshop', 16);
  const { commands, judged } = review(record, side, undefined, { ...EFFORT, patience: Number.MIN_VALUE });
  expect(judged).toBeGreaterThan(1);
  expect(judged).toBeLessThan(commands);
});
