// Re-runs a record with today's rules.
import { patchBetween, patched } from '../formats/patches.ts';
import type { BattleRecord, RecordedStep } from '../formats/record.ts';
import { checkScenario } from '../rules/check-scenario.ts';
import { open } from '../rules/engine.ts';
import type { State } from '../rules/match/table.ts';
import { PRACTISE, practise, take } from './taking.ts';

export interface Parting {
  /** Counted from 1. */
  readonly command: number;
  readonly reason: string;
}

/** Where the first difference lies, or null. */
function difference(recorded: object, rerun: object): string | null {
  return patchBetween(recorded, JSON.parse(JSON.stringify(rerun)) as object)[0]?.path ?? null;
}

function whyItParts(before: State, step: RecordedStep, after: State): string | null {
  try {
    const { command, events, dice = [] } = step;
    const taken = command.type === PRACTISE ? practise(before, String(command.seed)) : take(before, command);
    const place = difference(
      { side: step.side, dice, events, state: after },
      { side: taken.side, dice: taken.dice, events: taken.events, state: taken.state },
    );
    return place && `The rules now give something else at ${place}.`;
  } catch (error) {
    return `The rules now refuse it: ${error instanceof Error ? error.message : String(error)}`;
  }
}

/** The first command that does not do what the record says, or null. It starts from the content as it was. */
export function partingOf({ opening, steps }: BattleRecord): Parting | null {
  let { state } = opening;
  for (const [i, step] of steps.entries()) {
    const after = patched(state, step.patch);
    const reason = whyItParts(state, step, after);
    if (reason) return { command: i + 1, reason };
    state = after;
  }
  return null;
}

/** Whether the scenario and the seed give the same opening with today's creatures, weapons and cards. */
export function opensAlike({ scenario, seed, opening }: BattleRecord): boolean {
  try {
    return (
      difference(opening.state, open(checkScenario(scenario), { seed, practice: opening.state.practice }).state) ===
      null
    );
  } catch {
    return false;
  }
}
