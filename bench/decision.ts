// How long the computer thinks. The caches start cold, and no decision is left out. docs/performance.md has the method.
import { decide } from '../src/ai/decide.ts';
import type { AiLevel } from '../src/ai/levels.ts';
import { playGame } from '../src/battle/self-play.ts';
import { type Thought, timesOfTurns } from './figure-turns.ts';
import { FIRST_SCENARIOS, scenarioNamed } from './options.ts';
import { percentiles } from './percentiles.ts';

const LARGEST = 'long-valley';
const VETERAN_GAMES = 5;
const VETERAN_BUDGET_MS = 100;

function thoughtsIn(id: string, level: AiLevel, game: number): Thought[] {
  const scenario = scenarioNamed(id);
  const thoughts: Thought[] = [];
  const levels = scenario.sides.map(() => level);
  playGame(scenario, levels, `decision/${game}`, (view, _, seed) => {
    const start = performance.now();
    const command = decide(view, level, seed);
    thoughts.push({ view, command, ms: performance.now() - start });
    return command;
  });
  return thoughts;
}

const times = Array.from({ length: VETERAN_GAMES }, (_, game) =>
  thoughtsIn(LARGEST, 'veteran', game).map(({ ms }) => ms),
).flat();
console.log(`A veteran's decision on ${LARGEST}, over ${times.length} decisions in ${VETERAN_GAMES} games:`);
console.log(`  ${percentiles(times, VETERAN_BUDGET_MS)}`);

console.log("An elite's thinking for one figure's turn (the aim is about 250 ms, and never over 1000):");
for (const id of [...FIRST_SCENARIOS, LARGEST]) {
  const thoughts = thoughtsIn(id, 'elite', 0);
  const turns = timesOfTurns(thoughts);
  const longest = Math.max(...thoughts.map(({ ms }) => ms));
  console.log(`  ${id}, ${turns.length} turns: ${percentiles(turns)}; slowest decision ${longest.toFixed(1)} ms`);
}
