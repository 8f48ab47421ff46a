// One step of tuning for each part of a system's `Tuning`.
import { decide } from '../../src/ai/decide.ts';
import { MEASURES, type Measures } from '../../src/ai/elite/evaluation.ts';
import { advise } from '../../src/ai/elite/search.ts';
import type { Tuning } from '../../src/ai/elite/tuning.ts';
import { tacticsFor } from '../../src/ai/registry.ts';
import { type Leanings, VETERAN } from '../../src/ai/temper.ts';
import { DiceCup, seededRng } from '../../src/rules/dice/dice-cup.ts';
import type { Scenario } from '../../src/rules/match/scenario.ts';
import { linearFit, logisticFit } from './fitting.ts';
import { type ScoredGame, scoredGame } from './scored-game.ts';

const LEANINGS = ['caution', 'drive', 'foresight', 'craft'] as const;
/** Each leaning is multiplied by e to the power of plus or minus this. */
const NUDGE = 0.5;
/** The step, in that power, for a slope of one whole chance of winning. */
const STRIDE = 3;
const STIFFNESS = { leanings: 20, weights: 1 } as const;

interface NudgedGame extends ScoredGame {
  /** The first side's, for each leaning. The second side's are the opposite. */
  readonly nudges: number[];
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function nudged(leanings: Leanings, nudges: readonly number[]): Leanings {
  const entries = LEANINGS.map((name, i) => [name, rounded(leanings[name] * Math.exp(nudges[i]!))]);
  return Object.fromEntries(entries) as Leanings;
}

/** Between two planners, without search, that lean opposite ways from the tuning. */
export function nudgedGame(scenario: Scenario, seed: string, { leanings }: Tuning): NudgedGame {
  const cup = new DiceCup(seededRng(`${seed}/nudges`));
  const nudges = LEANINGS.map(() => cup.pick([-NUDGE, NUDGE]));
  const [first, second] = [1, -1].map((sign) => ({
    ...VETERAN,
    ...nudged(
      leanings,
      nudges.map((nudge) => sign * nudge),
    ),
  }));
  const game = scoredGame(scenario, seed, (view, _, decision) =>
    tacticsFor(view).plan(view, decision, view.side === scenario.sides[0]!.id ? first! : second!),
  );
  return { ...game, nudges };
}

export function betterLeanings(games: readonly NudgedGame[], { leanings }: Tuning): Leanings {
  // The last column takes up the first side's advantage.
  const slopes = linearFit(
    games.map(({ nudges }) => [...nudges.map((nudge) => 2 * nudge), 1]),
    games.map(({ result, luck }) => result - luck - 0.5),
    STIFFNESS.leanings,
  );
  return nudged(
    leanings,
    slopes.map((slope) => STRIDE * slope),
  );
}

export function betterWeights(games: readonly ScoredGame[], { weights }: Tuning): Measures {
  // A game's positions share one result, and so count as one observation between them.
  const observations = games.flatMap(({ positions, result }) =>
    positions.map((measures) => ({
      row: [...MEASURES.map((name) => measures[name]), 1],
      result,
      weight: 1 / positions.length,
    })),
  );
  const fitted = logisticFit(observations, [...MEASURES.map((name) => weights[name]), 0], STIFFNESS.weights);
  return Object.fromEntries(MEASURES.map((name, i) => [name, rounded(Math.max(0, fitted[i]!))])) as Measures;
}

/** The elite's result against a veteran, less its luck. It has the sides in turn. */
export function searchedGame(scenario: Scenario, seed: string, number: number, tuning: Tuning): number {
  const side = scenario.sides[number % 2]!.id;
  const { result, luck } = scoredGame(scenario, `${seed}/${number}`, (view, _, decision) =>
    view.side === side ? advise(view, decision, tuning.nodes, tuning).command : decide(view, 'veteran', decision),
  );
  return number % 2 === 0 ? result - luck : 1 - result + luck;
}
