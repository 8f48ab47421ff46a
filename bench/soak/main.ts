// `npm run soak`: random battles of every built-in scenario and mutated files, on all cores.
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { Tinypool } from 'tinypool';
import { table } from '../../src/cli/table.ts';
import { progress } from '../../src/cli/terminal.ts';
import { wholeNumber } from '../../src/cli/whole-number.ts';
import type { Trial } from './trial.ts';

const { games, seed, from, jobs, whole } = new Command('npm run soak --')
  .option('--games <n>', 'how many games', wholeNumber(1, 1_000_000), 1000)
  .option('--seed <text>', 'the same seed gives the same games', 'soak')
  .option('--from <n>', 'the number of the first game', wholeNumber(1, 1_000_000), 1)
  .option('--jobs <n>', 'how many games to play at once', wholeNumber(1, 256), availableParallelism())
  .option('--whole', 'play every game out, not one in five', false)
  .parse()
  .opts<{ games: number; seed: string; from: number; jobs: number; whole: boolean }>();

const pool = new Tinypool({
  filename: new URL('trial.js', import.meta.url).href,
  minThreads: jobs,
  maxThreads: jobs,
  // Nearly all that a game allocates dies young.
  resourceLimits: { maxYoungGenerationSizeMb: 192 },
});
const onProgress = progress(games, 'games');
let done = 0;

async function run(game: number): Promise<Trial> {
  const trial = (await pool.run({ seed, game, whole })) as Trial;
  if (trial.failure)
    console.log(
      `${trial.failure}\n  Repeat it with: npm run soak -- --seed '${seed}' --from ${game} --games 1${whole ? ' --whole' : ''}`,
    );
  onProgress(++done);
  return trial;
}

function row(name: string, some: readonly Trial[]): (string | number)[] {
  const sum = (key: Exclude<keyof Trial, 'scenario' | 'failure'>): number =>
    some.reduce((all, one) => all + one[key], 0);
  const failures = some.filter(({ failure }) => failure).length;
  const pace = Math.round(sum('ms') / Math.max(1, some.length - failures));
  return [name, some.length, sum('playedOut'), sum('commands'), sum('undoable'), sum('files'), pace, failures];
}

const trials = await Promise.all(Array.from({ length: games }, (_, i) => run(from + i)));
await pool.destroy();

const rows = [...new Set(trials.map(({ scenario }) => scenario))].map((id) =>
  row(
    id,
    trials.filter(({ scenario }) => scenario === id),
  ),
);
const heading = [
  'Scenario',
  'Games',
  'Played out',
  'Commands',
  'Undos checked',
  'Mutated files',
  'ms a game',
  'Failures',
];
console.log(table([heading, ...rows, row('all', trials)]).join('\n'));
const { user, system } = process.cpuUsage();
console.log(`${((user + system) / 60e6).toFixed(2)} core-minutes`);
process.exitCode = trials.some(({ failure }) => failure) ? 1 : 0;
