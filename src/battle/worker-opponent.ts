import type { AiLevel } from '../ai/levels.ts';
import type { Command, View } from '../rules/match/table.ts';
import type { Opponent } from './stand-ins.ts';
import { thinkingThread } from './thinking-thread.ts';

const MOST_FAILURES_IN_A_ROW = 3;

function startWorker(): Worker {
  return new Worker(new URL('./opponent-worker.ts', import.meta.url), { type: 'module' });
}

async function decideOnPage(view: View, level: AiLevel, seed: string): Promise<Command> {
  const { decide } = await import('../ai/decide.ts');
  // A task of its own, so that the page can paint and take clicks between decisions.
  await new Promise((resolve) => setTimeout(resolve));
  return decide(view, level, seed);
}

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

  async function decide(view: View, level: AiLevel, seed: string): Promise<Command> {
    // The battle has been left: nobody wants the answer, nor an error.
    if (dismissed) return new Promise(() => {});
    const asked = thread;
    if (!asked) return decideOnPage(view, level, seed);
    try {
      const command = await asked.decide(view, level, seed);
      failures = 0;
      return command;
    } catch (error) {
      if (asked === thread && !dismissed) {
        console.warn(error);
        asked.dismiss();
        failures++;
        thread = nextThread();
      }
      return decide(view, level, seed);
    }
  }

  return {
    decide,
    dismiss() {
      dismissed = true;
      thread?.dismiss();
    },
  };
}
