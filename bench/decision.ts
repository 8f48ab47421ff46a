// How long a veteran takes over one command on the largest built-in map. The caches start cold, and no decision is left out.
import { deliberate } from '../src/ai/decide.ts';
import { playGame } from '../src/battle/self-play.ts';
import { BUILT_IN_SCENARIOS } from '../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../src/rules/check-scenario.ts';

const GAMES = 5;
const BUDGET_MS = 100;

const scenario = checkScenario(BUILT_IN_SCENARIOS.find(({ id }) => id === 'long-valley'));
const times: number[] = [];
for (let game = 0; game < GAMES; game++) {
  playGame(scenario, ['veteran', 'veteran'], `decision/${game}`, (view, level, seed) => {
    const start = performance.now();
    const command = deliberate(view, level, seed);
    times.push(performance.now() - start);
    return command;
  });
}

const sorted = times.toSorted((a, b) => a - b);
const percentile = (rank: number): string => `${sorted[Math.ceil((rank / 100) * sorted.length) - 1]!.toFixed(1)} ms`;
console.log(`A veteran's decision on ${scenario.id}, over ${times.length} decisions in ${GAMES} games:`);
console.log(
  `  median ${percentile(50)}, 95th percentile ${percentile(95)} (budget ${BUDGET_MS} ms), slowest ${percentile(100)}`,
);
