import { availableParallelism } from 'node:os';
import { AI_LEVELS, type AiLevel } from '../../ai/levels.ts';
import type { Series } from '../../battle/simulation/series.ts';
import { Tallier } from '../../battle/simulation/tally.ts';
import { InputError } from '../../rules/input-error.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { checkWritable, sameFile, writeText } from '../files.ts';
import { type GameEnd, gamesCsv } from '../simulation/csv.ts';
import { describeTally } from '../simulation/describe.ts';
import { playSeries } from '../simulation/play-series.ts';
import { prepareRecords } from '../simulation/records.ts';
import { loadScenario } from '../sources.ts';
import { progress, type Report } from '../terminal.ts';

interface SimulateOptions {
  readonly games: number;
  readonly seed: string;
  readonly ai: string;
  readonly swap?: boolean;
  readonly jobs?: number;
  readonly csv?: string;
  readonly record?: string;
}

function readLevel(name: string): AiLevel {
  const level = AI_LEVELS.find((known) => known === name.trim().toLowerCase());
  if (!level) throw new InputError(`There is no AI level "${name}"; the levels are: ${AI_LEVELS.join(', ')}`);
  return level;
}

function readPlayers(text: string, { id, sides }: Scenario): AiLevel[] {
  const levels = text.split(',').map(readLevel);
  if (levels.length === 1) return sides.map(() => levels[0]!);
  if (levels.length === sides.length) return levels;
  throw new InputError(`--ai names ${levels.length} levels, but ${id} has ${sides.length} sides.`);
}

export async function simulate(source: string, options: SimulateOptions): Promise<Report> {
  const { games, seed, swap = false, jobs = availableParallelism(), csv, record: folder } = options;
  const { scenario, file } = loadScenario(source);
  const records = folder === undefined ? undefined : { folder, file };
  const series: Series = { scenario, players: readPlayers(options.ai, scenario), games, seed, swap, records };
  if (records) prepareRecords(records.folder, series);
  if (csv !== undefined) {
    if (sameFile(csv, source)) throw new InputError(`--csv would overwrite the scenario, ${source}.`);
    checkWritable(csv);
  }
  const tallier = new Tallier(series);
  const onProgress = progress(games, 'games');
  const ends: GameEnd[] = [];
  let done = 0;
  await playSeries(series, jobs, (game, played) => {
    tallier.add(game, played);
    if (csv !== undefined) ends[game] = { outcome: played.outcome, rounds: played.rounds };
    onProgress(++done);
  });
  if (csv !== undefined) writeText(csv, gamesCsv(series, ends));
  const json = tallier.tally;
  return { json, lines: describeTally(series, json) };
}
