import { opensAlike, type Parting, partingOf } from '../../battle/verify.ts';
import { lastState } from '../../formats/patches.ts';
import type { BattleRecord } from '../../formats/record.ts';
import type { Outcome } from '../../rules/match/table.ts';

export interface Verdict {
  readonly scenario: string;
  readonly commands: number;
  readonly outcome: Outcome | null;
  readonly verified: boolean;
  readonly parting: Parting | null;
  readonly opensAlike: boolean;
  readonly system: string;
  readonly seed: string;
  readonly practice: boolean;
}

/** The default export is what a worker thread runs. */
export default function reRun(record: BattleRecord): Verdict {
  const { outcome, system, practice } = lastState(record);
  const parting = partingOf(record);
  return {
    scenario: record.scenario.id,
    commands: record.steps.length,
    outcome,
    verified: parting === null,
    parting,
    opensAlike: opensAlike(record),
    system,
    seed: record.seed,
    practice,
  };
}
