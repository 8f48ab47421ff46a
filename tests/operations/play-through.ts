// The computer in the player's chair.
import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { playGame } from '../../src/battle/self-play.ts';
import { heal, setupFor, wardFor } from '../../src/operations/advance.ts';
import { patientsOf, type Progress } from '../../src/operations/progress.ts';
import { sideToAct, viewFor } from '../../src/rules/engine.ts';
import type { State } from '../../src/rules/match/table.ts';

export function healAll(progress: Progress): Progress {
  return patientsOf(progress).reduce((now, { id }) => {
    const ward = wardFor(now, id);
    return heal(now, id, decide(viewFor(ward, sideToAct(ward)!), 'veteran', id));
  }, progress);
}

/** The last state of the battle that is under way. */
export function fight(progress: Progress, own: AiLevel = 'veteran'): State {
  const { scenario, seed } = setupFor(progress);
  let end: State | undefined;
  playGame(scenario, [own, progress.level], seed, decide, { onTaken: ({ state }) => (end = state) });
  return end!;
}
