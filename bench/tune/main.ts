// Tunes the elite by self-play, one step from where src/ai/elite/tuned.json stands, and writes that file.
//   npm run tune -- [--scenarios a,b] [--games N] [--seed S] [--doubts 0.02,0.08]
// It fits the planner's leanings and the evaluation's weights. With `--doubts` it plays the search instead, once with
// each value, and keeps the best. docs/opponent.md has the method.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bestOf, sumOf } from '../../src/ai/best.ts';
import type { Tuning } from '../../src/ai/elite/tuning.ts';
import type { Scenario } from '../../src/rules/match/scenario.ts';
import { FIRST_SCENARIOS, refuse, scenarioNamed, wholeNumber } from '../options.ts';
import { betterLeanings, betterWeights, nudgedGame, searchedGame } from './steps.ts';

const FILE = 'src/ai/elite/tuned.json';

const { values: options } = parseArgs({
  options: {
    scenarios: { type: 'string', default: FIRST_SCENARIOS.join() },
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: 'tune' },
    doubts: { type: 'string' },
  },
});

const numbers = Array.from({ length: wholeNumber('--games', options.games) }, (_, number) => number);
const doubts = options.doubts?.split(',').map(Number);
if (doubts?.some((doubt) => !(doubt >= 0 && doubt <= 1))) refuse('--doubts takes numbers from 0 to 1.');
const scenarios = options.scenarios.split(',').map(scenarioNamed);
if (scenarios.some(({ sides }) => sides.length !== 2)) refuse('Only a scenario of two sides can be tuned on.');

function tunings(): Record<string, Tuning> {
  return JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, Tuning>;
}

function refitted(scenario: Scenario, tuning: Tuning): Tuning {
  const games = numbers.map((number) => nudgedGame(scenario, `${options.seed}/${number}`, tuning));
  return { ...tuning, weights: betterWeights(games, tuning), leanings: betterLeanings(games, tuning) };
}

function withBestDoubt(scenario: Scenario, tuning: Tuning, values: readonly number[]): Tuning {
  const tried = values.map((doubt) => {
    const scores = numbers.map((number) => searchedGame(scenario, options.seed, number, { ...tuning, doubt }));
    const mean = sumOf(scores, (score) => score) / scores.length;
    const error = Math.sqrt(sumOf(scores, (score) => (score - mean) ** 2)) / scores.length;
    console.log(`${scenario.id}, doubt ${doubt}: ${(100 * mean).toFixed(1)}% ± ${(196 * error).toFixed(1)} less luck`);
    return { doubt, mean };
  });
  return { ...tuning, doubt: bestOf(tried, ({ mean }) => mean)!.doubt };
}

for (const scenario of scenarios) {
  const before = tunings()[scenario.system]!;
  const after = doubts ? withBestDoubt(scenario, before, doubts) : refitted(scenario, before);
  writeFileSync(FILE, `${JSON.stringify({ ...tunings(), [scenario.system]: after }, null, 2)}\n`);
  console.log(`${scenario.id}: ${JSON.stringify(after)}`);
}
