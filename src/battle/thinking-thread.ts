import { releaseProxy, wrap } from 'comlink';
import type { SideId, View } from '../rules/match/table.ts';
import type { Thinker } from './opponent-worker.ts';
import type { Opponent } from './stand-ins.ts';

/** Silence is counted in ticks and not by the clock, because a suspended tab stops them along with its worker. */
const TICK_MS = 1000;
const LONGEST_SILENCE_TICKS = 20;

function changedFields(before: View | undefined, view: View): Partial<View> {
  return Object.fromEntries(
    Object.entries(view).filter(([key, value]) => !before || before[key as keyof View] !== value),
  );
}

function preventDefault(event: Event): void {
  event.preventDefault();
}

/** One worker, for as long as it lives. A decision rejects if the worker fails or stays silent. */
export function thinkingThread(worker: Worker): Opponent {
  const thinker = wrap<Thinker>(worker);
  const sent = new Map<SideId, View>();
  const awaited = new Set<(error: Error) => void>();
  const lifetime = new AbortController();
  let failure: Error | null = null;

  function fail(cause: string): void {
    failure ??= new Error(`The computer player stopped: ${cause}`);
    for (const abandon of awaited) abandon(failure);
  }

  function watched<Answer>(answer: Promise<Answer>): Promise<Answer> {
    let ticks = 0;
    const ticker = setInterval(() => {
      // A hidden tab may be given hardly any of the processor.
      if (!document.hidden && ++ticks >= LONGEST_SILENCE_TICKS) fail('it gave no answer');
    }, TICK_MS);
    let abandon: (error: Error) => void;
    return new Promise<Answer>((resolve, reject) => {
      awaited.add((abandon = reject));
      answer.then(resolve, reject);
    }).finally(() => {
      clearInterval(ticker);
      awaited.delete(abandon);
    });
  }

  // It outlives the others, or the browser would report a dismissed worker's last error as one of the page.
  worker.addEventListener('error', preventDefault);
  worker.addEventListener('error', ({ message }) => fail(message || 'its script did not load'), lifetime);
  worker.addEventListener('messageerror', () => fail('its answer could not be read'), lifetime);

  function ask<Answer>(view: View, question: (changed: Partial<View>) => Promise<Answer>): Promise<Answer> {
    if (failure) return Promise.reject(failure);
    const changed = changedFields(sent.get(view.side), view);
    sent.set(view.side, view);
    return watched(question(changed));
  }

  return {
    decide: (view, level, seed) => ask(view, (changed) => thinker.decide(view.side, changed, level, seed)),
    counsel: (view, seed) => ask(view, (changed) => thinker.counsel(view.side, changed, seed)),
    dismiss() {
      if (lifetime.signal.aborted) return;
      // Comlink holds the worker while its proxy lives, and these listeners would hold the proxy and the whole battle.
      lifetime.abort();
      thinker[releaseProxy]();
      worker.terminate();
      fail('it was dismissed');
    },
  };
}
