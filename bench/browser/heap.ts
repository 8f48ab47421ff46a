// What a tab holds on to as battle follows battle.
import type { Scenario } from '../../src/rules/match/scenario.ts';
import { systemById } from '../../src/rules/systems.ts';
import { metric, type Tab } from './tab.ts';

export interface Holdings {
  readonly megabytes: number;
  readonly nodes: number;
  readonly listeners: number;
  readonly workers: number;
}

/**
 * Runs in the page, from the set-up screen and back to it. Playwright's locators would do, but they run in the page's
 * heap too, and the code that is compiled for them would be counted as the game's.
 */
async function play({ system, name, seed }: Record<'system' | 'name' | 'seed', string>): Promise<void> {
  const found = async <Kind extends HTMLElement>(selector: string, words = ''): Promise<Kind[]> => {
    for (const giveUp = performance.now() + 180_000; performance.now() < giveUp;) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const all = [...document.querySelectorAll<Kind>(selector)].filter(({ textContent }) =>
        textContent.trim().startsWith(words),
      );
      if (all.length > 0) return all;
    }
    throw new Error(`No ${selector} came up that starts with "${words}".`);
  };
  for (const label of [system, name]) (await found('label', label))[0]!.click();
  for (const label of await found('.side-picker label', 'Recruit')) label.click();
  const [box] = await found<HTMLInputElement>('input[placeholder=Random]');
  box!.value = seed;
  box!.dispatchEvent(new InputEvent('input', { bubbles: true }));
  for (const button of ['Start battle', 'Begin']) (await found('button', button))[0]!.click();
  (await found('dialog.end button', 'Menu'))[0]!.click();
  while (document.querySelector('.battle')) await found('body');
  await found('input[placeholder=Random]');
}

/** Between two computers. */
export function playToTheEnd({ page }: Tab, { system, name }: Scenario, seed: string): Promise<void> {
  return page.evaluate(play, { system: systemById(system).name, name, seed });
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
