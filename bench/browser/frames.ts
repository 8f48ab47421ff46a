// What the board draws when it is left alone, and what a pan costs.
import { metric, press, type Tab } from './tab.ts';

const QUIET_MS = 1500;
const PAN_FRAMES = 600;
const PAN_PIXELS = 10;

export interface Panning {
  /** Frames drawn in a second. */
  readonly rate: number;
  /** Milliseconds of the page's processor time for each. */
  readonly cost: number;
  readonly longestGap: number;
}

/** Waits until the board has drawn all that it means to. */
export async function rest({ page }: Tab): Promise<void> {
  const since = await page.evaluate(() => performance.now());
  await page.waitForFunction(
    ([from, quiet]) => performance.now() - Math.max(from, window.boardFrames.at(-1) ?? Infinity) > quiet,
    [since, QUIET_MS] as const,
    { polling: 250 },
  );
}

/** From a scenario's link to the person's first turn. */
export async function begin(tab: Tab): Promise<void> {
  await tab.page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
  await press(tab, 'Begin');
  await tab.page.locator('.battle[data-waiting=true]').waitFor();
  await rest(tab);
}

export async function framesWhileIdle({ page }: Tab, ms: number): Promise<number> {
  const count = (): Promise<number> => page.evaluate(() => window.boardFrames.length);
  const before = await count();
  await page.waitForTimeout(ms);
  return (await count()) - before;
}

/** Frames a second, from the median gap between them with nothing to draw. */
export function displayRate({ page }: Tab): Promise<number> {
  return page.evaluate(async () => {
    const times: number[] = [];
    while (times.length < 62) times.push(await new Promise(requestAnimationFrame));
    const gaps = times.slice(1).map((time, i) => time - times[i]!);
    return 1000 / gaps.toSorted((a, b) => a - b)[30]!;
  });
}

/** Runs in the page, so that there is one move for each frame. It turns back at the edge of the map. */
async function drag([frames, pixels]: readonly [number, number]): Promise<number[]> {
  const board = document.querySelector<HTMLElement>('.board')!;
  const canvas = board.querySelector('canvas')!;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  let clientX = left + width / 2;
  const send = (type: string): boolean =>
    canvas.dispatchEvent(
      new PointerEvent(type, { clientX, clientY: top + height / 2, buttons: 1, pointerType: 'mouse' }),
    );
  let step = -pixels;
  window.boardFrames = [];
  send('pointerdown');
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    const before = board.dataset.originX;
    clientX += step;
    send('pointermove');
    if (board.dataset.originX === before) step = -step;
  }
  send('pointerup');
  return window.boardFrames;
}

function longestGapIn(times: readonly number[]): number {
  return Math.max(0, ...times.slice(1).map((time, i) => time - times[i]!));
}

export async function pan(tab: Tab): Promise<Panning> {
  const before = await metric(tab, 'TaskDuration');
  const times = await tab.page.evaluate(drag, [PAN_FRAMES, PAN_PIXELS] as const);
  const seconds = (await metric(tab, 'TaskDuration')) - before;
  return {
    rate: ((times.length - 1) * 1000) / (times.at(-1)! - times[0]!),
    cost: (seconds * 1000) / times.length,
    longestGap: longestGapIn(times),
  };
}

/** Milliseconds of processor time from Fit until the whole map has been painted. */
export async function fit(tab: Tab): Promise<number> {
  const before = await metric(tab, 'TaskDuration');
  await press(tab, 'Fit the map');
  await rest(tab);
  return ((await metric(tab, 'TaskDuration')) - before) * 1000;
}
