import { wrap } from 'comlink';
import type { playSeriesGame } from './game.ts';
import type { Series } from './series.ts';
import { type Hand, shareOut } from './share-out.ts';
import { Tallier, type Tally } from './tally.ts';

const MOST_WORKERS = 8;

/** Plays a series off the page's thread, leaving it a core, until the last game or the signal. */
export async function simulateInWorkers(
  series: Series,
  signal: AbortSignal,
  onTally: (tally: Tally) => void,
): Promise<void> {
  const count = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./series-worker.ts', import.meta.url), { type: 'module' }),
  );
  const interrupted = new Promise<void>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve());
    for (const worker of workers)
      worker.addEventListener('error', ({ message }) =>
        reject(new Error(message || 'A worker’s script did not load.')),
      );
  });
  const hands = workers.map((worker): Hand => {
    const play = wrap<typeof playSeriesGame>(worker);
    return (game) => play(series, game);
  });
  const tallier = new Tallier(series);
  const playing = shareOut(series.games, hands, (game, played) => {
    tallier.add(game, played);
    onTally(tallier.tally);
  });
  await Promise.race([playing, interrupted]).finally(() => workers.forEach((worker) => worker.terminate()));
}
