// Whether a simulation gains from a second core, and whether its memory stays flat. Run with --expose-gc.
import { playSeriesGame } from '../src/battle/simulation/game.ts';
import type { Series } from '../src/battle/simulation/series.ts';
import { Tallier } from '../src/battle/simulation/tally.ts';
import { playSeries } from '../src/cli/simulation/play-series.ts';
import { loadScenario } from '../src/cli/sources.ts';

const timed: Series = {
  scenario: loadScenario('night-market').scenario,
  players: ['veteran', 'veteran'],
  // Each thread spends some seconds warming up, which a short series would mostly measure.
  games: 400,
  seed: 'jobs',
  swap: true,
};
const long: Series = {
  scenario: loadScenario('duel').scenario,
  players: ['recruit', 'recruit'],
  games: 10_000,
  seed: 'memory',
  swap: true,
};

async function runWith(jobs: number): Promise<{ seconds: number; result: string }> {
  const [tallier, start, before] = [new Tallier(timed), performance.now(), process.cpuUsage()];
  await playSeries(timed, jobs, (game, played) => tallier.add(game, played));
  const [seconds, { user, system }] = [(performance.now() - start) / 1000, process.cpuUsage(before)];
  const processor = ((user + system) / 1e6).toFixed(1);
  console.log(`  with --jobs ${jobs}: ${seconds.toFixed(1)} s, and ${processor} s of processor time`);
  return { seconds, result: JSON.stringify(tallier.tally) };
}

console.log(`${timed.games} games of ${timed.scenario.id}:`);
const [one, two] = [await runWith(1), await runWith(2)];
console.log(
  `  ${(one.seconds / two.seconds).toFixed(2)} times as fast, with ${one.result === two.result ? 'the same' : 'ANOTHER'} result`,
);

const tallier = new Tallier(long);
for (let game = 1; game <= long.games; game++) {
  tallier.add(game - 1, playSeriesGame(long, game - 1));
  if (!Number.isInteger(Math.log10(game)) || game < 100) continue;
  gc!();
  console.log(
    `The heap after ${game} games of ${long.scenario.id}: ${(process.memoryUsage().heapUsed / 2 ** 20).toFixed(1)} MB`,
  );
}
