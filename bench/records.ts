// Seeking in a long record, and what an autosave costs early and late in it.
// oxlint-disable-next-line import/no-unassigned-import -- it sets the globals that a browser has
import 'fake-indexeddb/auto';
import { spansOf } from '../src/battle/chronicle.ts';
import { beginRecord, Recording } from '../src/battle/recording.ts';
import { Autosave } from '../src/battle/storage/autosave.ts';
import { take } from '../src/battle/taking.ts';
import { BUILT_IN_SCENARIOS } from '../src/formats/built-in-scenarios.ts';
import { stateAt } from '../src/formats/patches.ts';
import { readRecord, writeRecord } from '../src/formats/record-file.ts';
import type { BattleRecord } from '../src/formats/record.ts';
import { checkScenario } from '../src/rules/check-scenario.ts';
import type { CrimsonEvent } from '../src/rules/crimson-blues/events.ts';
import type { CrimsonView } from '../src/rules/crimson-blues/field.ts';
import { DiceCup, seededRng } from '../src/rules/dice/dice-cup.ts';
import { sideToAct, viewFor } from '../src/rules/engine.ts';
import { logOf } from '../src/ui/crimson-blues/story/log.ts';
import { percentiles } from './percentiles.ts';
import { randomCommand } from './soak/random-game.ts';

const COMMANDS = 2000;
const SPANS_IN_THE_LOG = 150;
const BUDGET_MS = 100;
/** Early and late each take in two snapshots. */
const SAMPLE = 200;

let bytesWritten = 0;
// oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this`
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value: unknown, key?: IDBValidKey): IDBRequest<IDBValidKey> {
  bytesWritten += Buffer.byteLength(JSON.stringify(value));
  return put.call(this, value, key);
};

interface Cost {
  readonly ms: number;
  readonly bytes: number;
}

/** Random play with the round limit lifted. It stops short if a side wins. */
async function playAndSave(seed: string): Promise<{ record: BattleRecord; costs: Cost[] }> {
  const file = { ...BUILT_IN_SCENARIOS.find(({ id }) => id === 'long-valley')!, roundLimit: { rounds: 200 } };
  const recording = new Recording(
    beginRecord({ scenario: checkScenario(file), file, seed, players: ['random', 'random'] }),
  );
  const [autosave, cup, costs] = [new Autosave(), new DiceCup(seededRng(`${seed}/player`)), [] as Cost[]];
  await autosave.keep(recording.record, 0, recording.state);
  while (recording.length < COMMANDS && !recording.state.outcome) {
    const { state, length } = recording;
    const taken = take(state, randomCommand(viewFor(state, sideToAct(state)!), cup));
    const [start, before] = [performance.now(), bytesWritten];
    recording.add(taken);
    await autosave.keep(recording.record, length, recording.state);
    costs.push({ ms: performance.now() - start, bytes: bytesWritten - before });
  }
  if (autosave.trouble.value) throw new Error(autosave.trouble.value);
  return { record: recording.record, costs };
}

/** To every command once, in a random order, as the replay screen does it. */
function seekTimes(record: BattleRecord): number[] {
  const side = record.opening.state.sides[0]!.id;
  const spans = spansOf(record, side);
  return new DiceCup(seededRng('seeking')).shuffle(record.steps.map((_, i) => i + 1)).map((commands) => {
    const start = performance.now();
    const view = viewFor(stateAt(record, commands), side);
    const told = spans.filter(({ to }) => to <= commands).slice(-SPANS_IN_THE_LOG);
    for (const { events } of told) logOf(events as CrimsonEvent[], view as CrimsonView);
    return performance.now() - start;
  });
}

function describe(costs: readonly Cost[]): string {
  const bytes = Math.round(costs.reduce((sum, cost) => sum + cost.bytes, 0) / costs.length);
  return `${percentiles(costs.map(({ ms }) => ms))}; ${bytes} bytes written on average`;
}

let battle = await playAndSave('records/0');
for (let attempt = 1; battle.record.steps.length < COMMANDS; attempt++)
  battle = await playAndSave(`records/${attempt}`);

const file = Buffer.from(writeRecord(battle.record));
const start = performance.now();
const record = readRecord(file);
console.log(
  `A record of ${COMMANDS} commands has ${file.length} bytes, and is read in ${Math.round(performance.now() - start)} ms.`,
);
console.log(`Seeking to each of its commands:\n  ${percentiles(seekTimes(record), BUDGET_MS)}`);
console.log(`An autosave, over the first ${SAMPLE} commands:\n  ${describe(battle.costs.slice(0, SAMPLE))}`);
console.log(`An autosave, over the last ${SAMPLE}:\n  ${describe(battle.costs.slice(-SAMPLE))}`);
