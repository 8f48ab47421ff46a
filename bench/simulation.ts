// Whether a simulation gains from a second core, and whether its memory stays flat. Run with --expose-gc.
import { playSeriesGame } from '../src/battle/simulation/game.ts';
import type { Series } from '../src/battle/simulation/series.ts';
import { Tallier } from '../src/battle/simulation/tally.ts';
import { playSeries } from '../src/cli/simulation/play-series.ts';
import { loadScenario } from '../src/cli/sources.ts';

const timed: Series = {
  scenario: loadScenario('night-market').scenario,
  players: ['veteran', 'veteran'],
  games: 100,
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
  const [tallier, start] = [new Tallier(timed), performance.now()];
  await playSeries(timed, jobs, (game, played) => tallier.add(game, played));
  return { seconds: (performance.now() - start) / 1000, result: JSON.stringify(tallier.tally) };
}

const [one, two] = [await runWith(1), await runWith(2)];
console.log(
  `${timed.games} games of ${timed.scenario.id}: ${one.seconds.toFixed(1)} s with one job and ${two.seconds.toFixed(1)} s with two,`,
);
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
