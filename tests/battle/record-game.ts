import { decide } from '../../src/ai/decide.ts';
import type { AiLevel } from '../../src/ai/levels.ts';
import { beginRecord, Recording } from '../../src/battle/recording.ts';
import { playGame } from '../../src/battle/self-play.ts';
import type { Setup } from '../../src/battle/setup.ts';

/** The record of a whole game between computers. */
export function recordGame(setup: Setup & { players: readonly AiLevel[] }) {
  const recording = new Recording(beginRecord(setup));
  playGame(setup.scenario, setup.players, setup.seed, decide, { onTaken: (taken) => recording.add(taken) });
  return recording.record;
}
