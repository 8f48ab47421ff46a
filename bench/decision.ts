// How long a veteran takes over one command on the largest built-in map. The caches start cold, and no decision is left out.
import { decide } from '../src/ai/decide.ts';
import { playGame } from '../src/battle/self-play.ts';
import { BUILT_IN_SCENARIOS } from '../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../src/rules/check-scenario.ts';
import { percentiles } from './percentiles.ts';

const GAMES = 5;
const BUDGET_MS = 100;

const scenario = checkScenario(BUILT_IN_SCENARIOS.find(({ id }) => id === 'long-valley'));
const times: number[] = [];
for (let game = 0; game < GAMES; game++) {
  playGame(scenario, ['veteran', 'veteran'], `decision/${game}`, (view, level, seed) => {
    const start = performance.now();
    const command = decide(view, level, seed);
    times.push(performance.now() - start);
    return command;
  });
}

console.log(`A veteran's decision on ${scenario.id}, over ${times.length} decisions in ${GAMES} games:`);
console.log(`  ${percentiles(times, BUDGET_MS)}`);
