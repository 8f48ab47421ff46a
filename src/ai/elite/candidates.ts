// The commands worth playing out: what the system's planner would do in its usual temper, and in others.
import type { Command, View } from '../../rules/match/table.ts';
import type { Tactics } from '../tactics.ts';
import type { Leanings, Temper } from '../temper.ts';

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

/** All different, and the usual temper's comes first. */
export function candidatesFor(view: View, tactics: Tactics, seed: string, usual: Temper): Command[] {
  const { strategy } = tactics;
  const planned = tactics.plan(view, seed, usual);
  const others = strategy.isCrossroads(view, planned)
    ? (strategy.alternatives?.(view, usual, planned) ??
      MOODS.map((mood) => tactics.plan(view, seed, inMood(usual, mood))))
    : [];
  return [planned, ...others].filter((command, i, all) => all.findIndex((other) => isSame(other, command)) === i);
}
