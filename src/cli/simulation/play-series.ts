import { Tinypool } from 'tinypool';
import type { SeriesGame } from '../../battle/simulation/game.ts';
import type { Series } from '../../battle/simulation/series.ts';
import { type Hand, shareOut } from '../../battle/simulation/share-out.ts';
import playOne from './play-one.ts';

/** Plays every game of the series, and tells of each as it ends. */
export async function playSeries(
  series: Series,
  jobs: number,
  onGame: (game: number, played: SeriesGame) => void,
): Promise<void> {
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
