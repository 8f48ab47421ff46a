// The files of `simulate --record`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { seedOf, type Series } from '../../battle/simulation/series.ts';
import { LONGEST_SEED } from '../../formats/record.ts';
import { InputError } from '../../rules/input-error.ts';
import { makeFolder } from '../files.ts';

/** A scenario's id holds only letters, digits and hyphens. */
export function recordPath(folder: string, { scenario, games }: Series, game: number): string {
  return join(folder, `${scenario.id}-${String(game + 1).padStart(String(games).length, '0')}.json`);
}

/** Refuses now, rather than after long work, whatever would stop a record from being written. */
export function prepareRecords(folder: string, series: Series): void {
  if (seedOf(series, series.games - 1).length > LONGEST_SEED)
    throw new InputError(`The seed is too long for a record; the limit is ${LONGEST_SEED} characters.`);
  for (let game = 0; game < series.games; game++) {
    const path = recordPath(folder, series, game);
    if (existsSync(path)) throw new InputError(`--record would overwrite ${path}. Remove it, or name another folder.`);
  }
  makeFolder(folder);
}
