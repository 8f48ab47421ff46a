// What a tab holds on to as battle follows battle.
import type { Scenario } from '../../src/rules/match/scenario.ts';
import { systemById } from '../../src/rules/systems.ts';
import { metric, press, type Tab } from './tab.ts';

export interface Holdings {
  readonly megabytes: number;
  readonly nodes: number;
  readonly listeners: number;
  readonly workers: number;
}

/** From the set-up screen, between computers, and back to it. */
export async function playToTheEnd(tab: Tab, { system, name }: Scenario, seed: string): Promise<void> {
  const { page } = tab;
  await page.getByRole('radio', { name: systemById(system).name, exact: true }).check();
  await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  for (const side of await page.locator('.side-picker').all())
    await side.getByRole('radio', { name: 'Recruit' }).check();
  await page.getByPlaceholder('Random').fill(seed);
  await press(tab, 'Start battle');
  await press(tab, 'Begin');
  await page.getByRole('dialog', { name: 'The battle is over' }).getByRole('button', { name: /menu/i }).click();
  await page.locator('.battle').waitFor({ state: 'detached' });
  await page.evaluate(() => (location.hash = '#/battles'));
  await page.getByPlaceholder('Random').waitFor();
}

export async function holdings(tab: Tab): Promise<Holdings> {
  await tab.page.evaluate(() => (window.boardFrames = []));
  // What a script object keeps alive in the DOM goes only in a later collection.
  for (let pass = 0; pass < 3; pass++) await tab.devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tab.devtools.send('Runtime.getHeapUsage');
  return {
    megabytes: usedSize / 1e6,
    nodes: await metric(tab, 'Nodes'),
    listeners: await metric(tab, 'JSEventListeners'),
    workers: tab.page.workers().length,
  };
}
