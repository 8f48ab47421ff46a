// One battle of random commands, recorded and checked as it goes.
import assert from 'node:assert/strict';
import { beginRecord, Recording } from '../../src/battle/recording.ts';
import { type Taken, take } from '../../src/battle/taking.ts';
import { undoTarget } from '../../src/battle/undo.ts';
import type { ScenarioFile } from '../../src/formats/built-in-scenarios.ts';
import { lastState, patchBetween, patched } from '../../src/formats/patches.ts';
import { readRecord, writeRecord } from '../../src/formats/record-file.ts';
import { type BattleRecord, LIMITS } from '../../src/formats/record.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import { legalCommands, sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { Command, State, View } from '../../src/rules/match/table.ts';
import { learnt } from './learning.ts';

interface RandomGame {
  readonly record: BattleRecord;
  /** How many of its commands could have been taken back. */
  readonly undoable: number;
}

interface Thoroughness {
  /** Every patch is loaded. After every so many, the state is compared and the next command is given to it too. */
  readonly compareEvery: number;
  /** Whether the record is also written and read whole, in mid-battle and at the end. */
  readonly throughFiles: boolean;
  /** If the battle lasts this many commands, its sides concede one by one. */
  readonly concedeAfter?: number;
}

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** Picks a type of command first, or hundreds of moves would crowd out everything else. */
export function randomCommand(view: View, cup: DiceCup): Command {
  const legal = legalCommands(view);
  assert.ok(legal.length > 0, `${view.side} is to act, but has no command`);
  const type = cup.pick([...new Set(legal.map((one) => one.type))]);
  return cup.pick(legal.filter((one) => one.type === type));
}

function checkUndo(before: State, view: View, { state, command }: Taken): void {
  assert.deepEqual(state.rng, before.rng, 'an undo would cross a roll');
  const news = learnt(view, command, viewFor(state, view.side));
  assert.ok(news.length === 0, `an undo would cross the revealing of ${news.join(', ')}`);
}

function checkSame(loaded: object, live: object, what: string): void {
  const [first] = patchBetween(loaded, live);
  if (first) assert.fail(`${what} differs at ${first.path}`);
}

function reloaded({ record, state }: Recording): State {
  const loaded = lastState(readRecord(Buffer.from(writeRecord(record))));
  assert.deepEqual(loaded, state);
  return loaded;
}

/** Throws at an exception, a dead end, an endless game, a change made by saving and loading, or an unsafe undo. */
export function playChecked(
  file: ScenarioFile,
  seed: string,
  { compareEvery, throughFiles, concedeAfter = Infinity }: Thoroughness,
): RandomGame {
  const scenario = checkScenario(file);
  const recording = new Recording(beginRecord({ scenario, file, seed, players: scenario.sides.map(() => 'person') }));
  const cup = new DiceCup(seededRng(`${seed}/player`));
  const [firstCompared, reloadAt] = [cup.die(compareEvery) - 1, cup.die(200)];
  let [loaded, undoable] = [throughJson(recording.state), 0];

  function playOne(view: View, command: Command): void {
    const { state: before, length } = recording;
    const taken = take(before, command);
    recording.add({ ...taken, asked: true });
    if (length % compareEvery === firstCompared || taken.state.outcome) {
      checkSame(loaded, before, 'the loaded state');
      checkSame(take(loaded, throughJson(command)), taken, 'what it does to the loaded state');
    }
    loaded = patched(loaded, throughJson(recording.record.steps[length]!.patch));
    if (throughFiles && (length === reloadAt || taken.state.outcome)) loaded = reloaded(recording);
    if (undoTarget(recording.record, taken.state, view.side) !== length) return;
    undoable++;
    checkUndo(before, view, taken);
  }

  while (!recording.state.outcome) {
    const number = recording.length + 1;
    let command: Command | null = null;
    try {
      assert.ok(number <= LIMITS.commands, 'the battle does not end');
      const view = viewFor(recording.state, sideToAct(recording.state)!);
      command = number > concedeAfter ? { type: 'concede' } : randomCommand(view, cup);
      playOne(view, command);
    } catch (cause) {
      throw new Error(`${file.id}, command ${number}, ${JSON.stringify(command)}: ${String(cause)}`, { cause });
    }
  }
  return { record: recording.record, undoable };
}
