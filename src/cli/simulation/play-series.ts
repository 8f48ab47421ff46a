import { Tinypool } from 'tinypool';
import type { PlayedGame } from '../../battle/self-play.ts';
import playOne from './play-one.ts';
import type { Series } from './series.ts';

/** Every game of the series, in the order of their numbers. */
export async function playSeries(
  series: Series,
  jobs: number,
  onProgress: (done: number) => void,
): Promise<PlayedGame[]> {
  const threads = Math.min(jobs, series.games);
  const filename = new URL('play-one.js', import.meta.url).href;
  const pool = threads > 1 ? new Tinypool({ filename, minThreads: threads, maxThreads: threads }) : null;
  const played: PlayedGame[] = [];
  let [next, done] = [0, 0];

  async function playWhileAnyAreLeft(): Promise<void> {
    while (next < series.games) {
      const game = next++;
      played[game] = pool ? await pool.run({ series, game }) : playOne({ series, game });
      onProgress(++done);
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, playWhileAnyAreLeft));
    return played;
  } finally {
    // After a failure, no thread starts another game.
    next = series.games;
    await pool?.destroy();
  }
}
