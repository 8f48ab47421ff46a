import type { ScenarioFile } from '../formats/built-in-scenarios.ts';
import type { Soldier } from './carrier.ts';

interface WrittenSide {
  readonly figures: readonly { readonly id: string; readonly at?: unknown }[];
  readonly objectives?: readonly { readonly count?: number }[];
}

/**
 * The battle with the party in it. Of the first side's figures, those on the roll only mark where somebody starts,
 * and go if that one is not present; any others are guests.
 */
export function deployed(battle: ScenarioFile, roll: readonly Soldier[], present: readonly Soldier[]): ScenarioFile {
  const [own, ...others] = battle.sides as readonly [WrittenSide, ...WrittenSide[]];
  const figures = own.figures.flatMap((figure) => {
    if (!roll.some(({ id }) => id === figure.id)) return [figure];
    return present.filter(({ id }) => id === figure.id).map((soldier) => ({ ...soldier, at: figure.at }));
  });
  // A party that has shrunk need not get more out than it has.
  const objectives = (own.objectives ?? []).map((goal) =>
    goal.count ? { ...goal, count: Math.min(goal.count, figures.length) } : goal,
  );
  return { ...battle, sides: [{ ...own, figures, objectives }, ...others] };
}
