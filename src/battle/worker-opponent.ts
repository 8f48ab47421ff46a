import { wrap } from 'comlink';
import type { SideId, View } from '../rules/match/table.ts';
import type { Thinker } from './opponent-worker.ts';
import type { Opponent } from './stand-ins.ts';

function changedFields(before: View | undefined, view: View): Partial<View> {
  return Object.fromEntries(
    Object.entries(view).filter(([key, value]) => !before || before[key as keyof View] !== value),
  );
}

/** A computer player that thinks off the page's thread, and is told nothing but views. */
export function workerOpponent(): Opponent {
  const worker = new Worker(new URL('./opponent-worker.ts', import.meta.url), { type: 'module' });
  const thinker = wrap<Thinker>(worker);
  const sent = new Map<SideId, View>();
  let failure: Error | null = null;
  let abandon: (error: Error) => void = () => {};
  worker.addEventListener('error', (event) => {
    failure = new Error(`The computer player stopped: ${event.message || 'its script did not load'}`);
    abandon(failure);
  });
  return {
    decide(view, level, seed) {
      if (failure) return Promise.reject(failure);
      const changed = changedFields(sent.get(view.side), view);
      sent.set(view.side, view);
      return new Promise((resolve, reject) => {
        abandon = reject;
        thinker.decide(view.side, changed, level, seed).then(resolve, reject);
      });
    },
    dismiss: () => worker.terminate(),
  };
}
