import { getEventListeners } from 'node:events';
import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { workerOpponent } from '../../src/battle/worker-opponent.ts';
import type { View } from '../../src/rules/match/table.ts';
import { Mirror } from '../browser/mirror.ts';

type Fate = 'answers' | 'crashes' | 'does not load' | 'throws' | 'is silent';

const { view } = new Mirror('checkpoint', 'worker');
const command = decide(view, 'recruit', 'seed');
const page = { hidden: false };

/** Speaks Comlink as the real worker does, and like it knows only the fields that it has been sent. */
class FakeWorker extends EventTarget {
  terminated = false;
  fate: Fate;
  readonly received: Partial<View>[] = [];
  private readonly inside = new EventTarget();

  constructor(fate: Fate) {
    super();
    this.fate = fate;
    const thinker = {
      decide: (_side: string, changed: Partial<View>, level: 'recruit', seed: string) => {
        this.received.push(changed);
        if (this.fate === 'throws') throw new Error('Out of memory');
        return decide(Object.assign({}, ...this.received), level, seed);
      },
    };
    const postMessage = (data: unknown) => this.dispatchEvent(new MessageEvent('message', { data }));
    expose(thinker, Object.assign(this.inside, { postMessage }));
    if (fate === 'does not load') queueMicrotask(() => this.dispatchEvent(new Event('error')));
  }

  postMessage(data: unknown) {
    queueMicrotask(() => this.receive(data));
  }

  private receive(data: unknown) {
    if (this.fate === 'crashes') this.dispatchEvent(Object.assign(new Event('error'), { message: 'Crashed' }));
    if (['answers', 'throws'].includes(this.fate)) this.inside.dispatchEvent(new MessageEvent('message', { data }));
  }

  terminate() {
    this.terminated = true;
  }
}

function opponentWith(...fates: Fate[]) {
  const workers: FakeWorker[] = [];
  const opponent = workerOpponent(() => {
    workers.push(new FakeWorker(fates[workers.length] ?? 'answers'));
    return workers.at(-1) as unknown as Worker;
  });
  return { opponent, workers, ask: (asked = view) => opponent.decide(asked, 'recruit', 'seed') };
}

beforeEach(() => {
  page.hidden = false;
  vi.stubGlobal('document', page);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test.each(['crashes', 'throws'] as const)('each time a worker %s, another gets the whole view', async (fate) => {
  const { workers, ask } = opponentWith();
  await ask();
  await ask();
  expect(workers[0]!.received).toEqual([view, {}]);
  for (let dead = 0; dead < 5; dead++) {
    workers[dead]!.fate = fate;
    expect(await ask()).toEqual(command);
    expect(workers[dead]!.terminated).toBe(true);
    expect(workers[dead + 1]!.received).toEqual([view]);
  }
  expect(vi.getTimerCount()).toBe(0);
});

test('a worker that failed before it was asked is replaced', async () => {
  const { workers, ask } = opponentWith('does not load');
  await Promise.resolve();
  expect(await ask()).toEqual(command);
  expect(workers).toHaveLength(2);
});

test('a silent worker is replaced, but not for time in which the tab was hidden or suspended', async () => {
  const { workers, ask } = opponentWith('is silent');
  const answer = ask();
  page.hidden = true;
  await vi.advanceTimersByTimeAsync(600_000);
  page.hidden = false;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(workers).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await answer).toEqual(command);
  expect(workers).toHaveLength(2);
});

test('after three failures in a row the page thinks for itself', async () => {
  const { workers, ask } = opponentWith('does not load', 'crashes', 'throws');
  expect([await ask(), await ask()]).toEqual([command, command]);
  expect(workers.map(({ terminated }) => terminated)).toEqual([true, true, true]);
});

test('so it does where the browser starts no worker', async () => {
  const opponent = workerOpponent(() => {
    throw new Error('Forbidden');
  });
  expect(await opponent.decide(view, 'recruit', 'seed')).toEqual(command);
});

test('a decision that throws on the page too is an error', async () => {
  await expect(opponentWith().ask({ ...view, system: 'nonesuch' })).rejects.toThrow(/nonesuch/);
});

test('an opponent that is dismissed while it thinks starts no other worker', async () => {
  const { opponent, workers, ask } = opponentWith('is silent');
  void ask();
  opponent.dismiss();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(workers.map(({ terminated }) => terminated)).toEqual([true]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a dismissed worker keeps no listener that leads back to its battle', () => {
  const [first, second] = [opponentWith(), opponentWith()].map(({ opponent, workers }) => {
    opponent.dismiss();
    return ['error', 'messageerror'].flatMap((type) => getEventListeners(workers[0]!, type));
  });
  // A listener that both share can hold neither.
  expect(first).toEqual(second);
});
