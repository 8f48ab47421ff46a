import type { Opponent } from './stand-ins.ts';
import { thinkingThread } from './thinking-thread.ts';

const MOST_FAILURES_IN_A_ROW = 3;

function startWorker(): Worker {
  return new Worker(new URL('./opponent-worker.ts', import.meta.url), { type: 'module' });
}

/** In a task of its own, so that the page can paint and take clicks between decisions. */
async function afterPainting<Module>(loading: Promise<Module>): Promise<Module> {
  const module = await loading;
  await new Promise((resolve) => setTimeout(resolve));
  return module;
}

const ON_THE_PAGE: Opponent = {
  decide: async (...question) => (await afterPainting(import('../ai/decide.ts'))).decide(...question),
  counsel: async (...question) => (await afterPainting(import('./counsel.ts'))).counsel(...question),
  dismiss() {},
};

/**
 * A computer player that thinks off the page's thread, and is told nothing but views. A worker that fails is replaced
 * and the question is put again, which changes nothing: the same view and seed give the same command.
 */
export function workerOpponent(start: () => Worker = startWorker): Opponent {
  let failures = 0;
  let dismissed = false;
  let thread = nextThread();

  /** Null once workers have been given up. */
  function nextThread(): Opponent | null {
    try {
      return failures < MOST_FAILURES_IN_A_ROW ? thinkingThread(start()) : null;
    } catch (error) {
      console.warn('The browser starts no worker, so the computer thinks on the page.', error);
      return null;
    }
  }

  async function ask<Answer>(question: (thinker: Opponent) => Promise<Answer>): Promise<Answer> {
    // The battle has been left: nobody wants the answer, nor an error.
    if (dismissed) return new Promise(() => {});
    const asked = thread;
    if (!asked) return question(ON_THE_PAGE);
    try {
      const answer = await question(asked);
      failures = 0;
      return answer;
    } catch (error) {
      if (asked === thread && !dismissed) {
        console.warn(error);
        asked.dismiss();
        failures++;
        thread = nextThread();
      }
      return ask(question);
    }
  }

  return {
    decide: (...question) => ask((thinker) => thinker.decide(...question)),
    counsel: (...question) => ask((thinker) => thinker.counsel(...question)),
    dismiss() {
      dismissed = true;
      thread?.dismiss();
    },
  };
}
