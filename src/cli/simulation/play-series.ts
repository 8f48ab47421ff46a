import { setFlagsFromString } from 'node:v8';
import { Tinypool } from 'tinypool';
import type { SeriesGame } from '../../battle/simulation/game.ts';
import type { Series } from '../../battle/simulation/series.ts';
import { type Hand, shareOut } from '../../battle/simulation/share-out.ts';
import playOne from './play-one.ts';

/**
 * Each thread optimises the code for itself, on cores that the other jobs need. Inlining less than V8's usual 920
 * bytes more than halves that work, and the games run as fast.
 */
const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=200';

/** Plays every game of the series, and tells of each as it ends. */
export async function playSeries(
  series: Series,
  jobs: number,
  onGame: (game: number, played: SeriesGame) => void,
): Promise<void> {
  setFlagsFromString(LESS_INLINING);
  const threads = Math.min(jobs, series.games);
  const filename = new URL('play-one.js', import.meta.url).href;
  const pool = threads > 1 ? new Tinypool({ filename, minThreads: threads, maxThreads: threads }) : null;
  const hand: Hand = (game) => (pool ? pool.run({ series, game }) : playOne({ series, game }));
  try {
    await shareOut(
      series.games,
      Array.from({ length: threads }, () => hand),
      onGame,
    );
  } finally {
    await pool?.destroy();
  }
}
