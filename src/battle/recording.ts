import { lastState, patchBetween, stateAt } from '../formats/patches.ts';
import type { BattleRecord, RecordedStep, RecordHead } from '../formats/record.ts';
import { open } from '../rules/engine.ts';
import type { State } from '../rules/match/table.ts';
import type { Setup } from './setup.ts';
import { practise, type Taken } from './taking.ts';

/** Seeking applies at most this many patches. */
const SNAPSHOT_EVERY = 100;

/** The record of a battle that has yet to have a command. */
export function beginRecord({ scenario, file, seed, players, names = [], practice }: Setup): BattleRecord {
  const { state, events, dice } = open(scenario, { seed, practice });
  return { title: '', scenario: file, seed, players, names, opening: { state, events, dice }, steps: [] };
}

/** A record that grows, and can be cut back. */
export class Recording {
  state: State;
  private readonly head: RecordHead;
  private readonly steps: RecordedStep[];

  constructor(record: BattleRecord) {
    const { steps, ...head } = record;
    this.head = head;
    this.steps = [...steps];
    this.state = lastState(record);
  }

  get length(): number {
    return this.steps.length;
  }

  /** It shares this recording's list of steps, so copy that to keep it. */
  get record(): BattleRecord {
    return { ...this.head, steps: this.steps };
  }

  add({ side, command, asked, joined, remark, events, dice, byChance, state }: Taken): void {
    const isDue = (this.length + 1) % SNAPSHOT_EVERY === 0;
    this.steps.push({
      side,
      command,
      ...(asked && { asked }),
      ...(joined && { joined }),
      ...(remark && { remark }),
      events,
      ...(byChance && { dice }),
      patch: patchBetween(this.state, state),
      ...(isDue && { snapshot: patchBetween(this.head.opening.state, state) }),
    });
    this.state = state;
  }

  /** Returns the steps that were cut off. */
  cutTo(length: number): RecordedStep[] {
    this.state = stateAt(this.record, length);
    return this.steps.splice(length);
  }

  /** Puts back steps that were cut off just here. */
  restore(steps: readonly RecordedStep[]): void {
    this.steps.push(...steps);
    this.state = lastState(this.record);
  }
}

/** A practice battle that starts after so many commands of a record. Its dice are new, so that none is known. */
export function practiceFrom(
  record: BattleRecord,
  commands: number,
  players: readonly string[],
  seed: string,
): BattleRecord {
  const recording = new Recording({ ...record, title: '', players, steps: record.steps.slice(0, commands) });
  recording.add(practise(recording.state, seed));
  return recording.record;
}
