// These files are never written again: every later version must open them as they are.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { replaySince, storyOf } from '../../src/battle/chronicle.ts';
import { practiceFrom, Recording } from '../../src/battle/recording.ts';
import { setupOf } from '../../src/battle/setup.ts';
import { take } from '../../src/battle/taking.ts';
import { lastState } from '../../src/formats/patches.ts';
import { readRecord, writeRecord } from '../../src/formats/record-file.ts';
import { recordIn } from '../../src/formats/record-link.ts';
import { sideToAct, viewFor } from '../../src/rules/engine.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import { screenFor } from '../../src/ui/systems.ts';

const FOLDER = new URL('version-1/', import.meta.url);
const kept = readdirSync(FOLDER).map((name) => {
  const bytes = readFileSync(new URL(name, FOLDER));
  return { name, open: () => (name.endsWith('.txt') ? recordIn(bytes.toString().trim()) : readRecord(bytes)) };
});

test('there is a record of each system', () => {
  expect(new Set(kept.map(({ open }) => open().scenario.system))).toEqual(new Set(SYSTEMS.map(({ id }) => id)));
});

test.each(kept)('$name tells its story to each side', ({ open }) => {
  const record = open();
  const screen = screenFor(record.scenario.system);
  for (const { id } of setupOf(record).scenario.sides) {
    const view = viewFor(lastState(record), id);
    const log = storyOf(record, id).flatMap((events) => screen.log(events, view));
    expect(log.length).toBeGreaterThan(10);
    expect(JSON.stringify(log)).not.toMatch(/undefined|NaN|\[object/);
    expect(replaySince(record, id, 0).moments.flatMap((moment) => screen.cues(moment))).not.toEqual([]);
  }
});

test.each(kept)('$name plays on to an end, which can be saved', ({ open }) => {
  const record = open();
  const halfway = Math.floor(record.steps.length / 2);
  const recording = new Recording(
    lastState(record).outcome ? practiceFrom(record, halfway, record.players, 'on') : record,
  );
  while (!recording.state.outcome) {
    const { state, length } = recording;
    recording.add(take(state, decide(viewFor(state, sideToAct(state)!), 'recruit', String(length))));
  }
  expect(lastState(readRecord(Buffer.from(writeRecord(recording.record))))).toEqual(recording.state);
});
