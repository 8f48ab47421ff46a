import { proxy, wrap } from 'comlink';
import type { BattleRecord } from '../formats/record.ts';
import type { SideId } from '../rules/match/table.ts';
import type { review, Review } from './review.ts';

/** Off the page's thread. Null if the signal ends it first. */
export async function reviewInWorker(
  record: BattleRecord,
  side: SideId,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Review | null> {
  const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
  const interrupted = new Promise<null>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(null));
    worker.addEventListener('error', (event) => {
      // Otherwise the browser reports it again, as an error of the page.
      event.preventDefault();
      reject(new Error(event.message || 'Its script did not load.'));
    });
  });
  const reviewing = wrap<typeof review>(worker)(record, side, proxy(onProgress));
  return Promise.race([reviewing, interrupted]).finally(() => worker.terminate());
}
