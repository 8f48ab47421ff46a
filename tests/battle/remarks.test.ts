import { expect, test } from 'vitest';
import { commentOn, explain } from '../../src/ai/explain/explain.ts';
import { decide } from '../../src/ai/decide.ts';
import { storyOf } from '../../src/battle/chronicle.ts';
import { beginRecord, Recording } from '../../src/battle/recording.ts';
import { isRemark } from '../../src/battle/remarks.ts';
import { StandIns } from '../../src/battle/stand-ins.ts';
import { stateAt } from '../../src/formats/patches.ts';
import { readRecord, writeRecord } from '../../src/formats/record-file.ts';
import { type BattleRecord, LONGEST_REMARK } from '../../src/formats/record.ts';
import type { CrimsonView } from '../../src/rules/crimson-blues/field.ts';
import { viewFor } from '../../src/rules/engine.ts';
import type { View } from '../../src/rules/match/table.ts';
import { counsel } from '../../src/battle/counsel.ts';
import { FEW_NODES, setupFor } from './run.ts';

const SLOW = { timeout: 60_000 };
const SECRET = ['ring', 'place', 'pass', 'announce', 'revise', 'route', 'rove'];

/** Who may hear a remark does not depend on how deep the thought was, so most of these battles do without the search. */
function offhand(view: View, seed: string) {
  const line = [{ view, command: decide(view, 'veteran', seed) }];
  return { explanation: explain(line), comment: commentOn(line) };
}

async function recordOf(id: string, commands: number, think = offhand) {
  const setup = setupFor(id, ['elite', 'elite', 'elite', 'elite']);
  const recording = new Recording(beginRecord({ ...setup, players: setup.scenario.sides.map(() => 'elite') }));
  const standIns = new StandIns(setup, {
    decide: () => Promise.reject(new Error('Elite is asked for its counsel.')),
    counsel: (view, seed) => Promise.resolve(think(view, seed)),
    dismiss() {},
  });
  while (!recording.state.outcome && recording.length < commands) {
    const step = await standIns.nextStep({ state: recording.state, commands: recording.length });
    for (const taken of step!.taken) recording.add(taken);
  }
  return recording.record;
}

const reread = (record: BattleRecord) => readRecord(new TextEncoder().encode(writeRecord(record)));

test.each(['checkpoint', 'workshop', 'broadside', 'landing-site', 'night-market'])(
  'on %s elite speaks to everyone, not at every command, and never at a secret one',
  SLOW,
  async (id) => {
    const { steps } = await recordOf(id, id === 'landing-site' ? 50 : 20, (view, seed) =>
      counsel(view, seed, FEW_NODES),
    );
    const remarked = steps.filter(({ remark }) => remark);
    expect(remarked.length).toBeGreaterThan(1);
    expect(remarked.length).toBeLessThan(0.7 * steps.length);
    expect(remarked.some(({ remark }) => remark!.to.length === 2)).toBe(true);
    expect(remarked.filter(({ command }) => SECRET.includes(command.type))).toEqual([]);
  },
);

test.each([
  ['night-raid', 60],
  ['ambush', 40],
  ['convoy', 60],
])('on %s a side hears nothing of a figure that is hidden from it', SLOW, async (id, commands) => {
  const record = await recordOf(id, commands);
  let withheld = 0;
  for (const [at, { remark }] of record.steps.entries()) {
    if (!remark) continue;
    for (const { id: side } of record.opening.state.sides) {
      const hidden = [at, at + 1].flatMap((when) => (viewFor(stateAt(record, when), side) as CrimsonView).unseen);
      if (!hidden.some((figure) => figure.id === remark.figure || remark.text.includes(figure.name))) continue;
      expect(remark.to).not.toContain(side);
      withheld++;
    }
  }
  expect(withheld).toBeGreaterThan(0);
  for (const { id: side } of record.opening.state.sides) {
    const heard = record.steps.flatMap(({ remark }) => (remark?.to.includes(side) ? remark.text : []));
    expect(
      storyOf(record, side)
        .flat()
        .filter(isRemark)
        .map(({ text }) => text),
    ).toEqual(heard);
  }
});

test('a record keeps its remarks, and one that is too long is refused', async () => {
  const record = await recordOf('checkpoint', 4);
  const [first, ...rest] = record.steps;
  expect(reread(record).steps[0]!.remark!.text).toBe(first!.remark!.text);
  const remark = { ...first!.remark!, text: 'x'.repeat(LONGEST_REMARK + 1) };
  expect(() => reread({ ...record, steps: [{ ...first!, remark }, ...rest] })).toThrow(/remark/);
});
