// The plans worth playing out: what the system's planner would do in its usual temper, and in others.
import type { Command, View } from '../../rules/match/table.ts';
import type { Tactics } from '../tactics.ts';
import type { Leanings, Temper } from '../temper.ts';
import type { Candidate } from './lookahead.ts';

/** Each multiplies the usual leanings: bold, wary, bent on the mission, and bent on the fight. */
const MOODS: readonly Leanings[] = [
  { caution: 0.3, drive: 1, foresight: 1.5, craft: 0.5 },
  { caution: 2.5, drive: 0.7, foresight: 0.7, craft: 1.5 },
  { caution: 0.8, drive: 3, foresight: 0.7, craft: 1 },
  { caution: 1, drive: 0.25, foresight: 1.5, craft: 1 },
];

export function isSame(one: Command, other: Command): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function inMood(usual: Temper, { caution, drive, foresight, craft }: Leanings): Temper {
  return {
    ...usual,
    caution: usual.caution * caution,
    drive: usual.drive * drive,
    foresight: usual.foresight * foresight,
    craft: usual.craft * craft,
  };
}

/** No two begin with the same command, and the usual temper's comes first. */
export function candidatesFor(view: View, tactics: Tactics, seed: string, usual: Temper): Candidate[] {
  const moods = tactics.strategy.isCrossroads(view) ? MOODS : [];
  const candidates: Candidate[] = [];
  for (const temper of [usual, ...moods.map((mood) => inMood(usual, mood))]) {
    const command = tactics.plan(view, seed, temper);
    if (!candidates.some((other) => isSame(other.command, command))) candidates.push({ command, temper });
  }
  return candidates;
}
