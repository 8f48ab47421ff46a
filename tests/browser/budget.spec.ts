import { gzipSync } from 'node:zlib';
import { type APIRequestContext, expect } from '@playwright/test';
import { test } from './player.ts';

const MENU_SCRIPT = 120_000;
const FIRST_BATTLE = 900_000;
/** With this seed, the computer moves first at Checkpoint. */
const SEED = 'budget';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** In bytes, by the file's extension. */
async function weigh(urls: Set<string>, request: APIRequestContext) {
  const weights = { js: 0, all: 0 } as Record<string, number> & { js: number; all: number };
  for (const url of urls) {
    const { length } = gzipSync(await (await request.get(url)).body());
    for (const kind of [/\.(\w+)$/.exec(url)?.[1] ?? 'html', 'all']) weights[kind] = (weights[kind] ?? 0) + length;
  }
  return weights;
}

test('the menu and the first battle keep to their budgets', async ({ player, page, context, request }) => {
  const fetched = new Set<string>();
  context.on('request', (sent) => sent.url().startsWith('http') && fetched.add(sent.url()));
  const figures = async (moment: string) => {
    // Long enough for anything that a screen fetches by itself after it has painted.
    for (let known = -1; known < fetched.size; await page.waitForTimeout(500)) known = fetched.size;
    const weights = await weigh(fetched, request);
    const parts = Object.entries(weights).map(([kind, bytes]) => `${kind} ${(bytes / 1000).toFixed(1)}`);
    console.log(`${moment}, gzipped kB: ${parts.join(', ')}`);
    return weights;
  };
  const walkThroughMenu = async () => {
    await page.getByRole('link', { name: 'Choose a battle' }).press('Enter');
    await expect(page.getByRole('img', { name: 'The map of Checkpoint' })).toHaveJSProperty('naturalWidth', 1000);
  };

  await page.goto('./');
  await walkThroughMenu();
  expect((await figures('The menu')).js).toBeLessThanOrEqual(MENU_SCRIPT);

  await page.getByPlaceholder('Random').fill(SEED);
  await player.button('Start battle').click();
  await player.button('Begin').click();
  await player.myTurn();
  await expect(page.locator('.log .seat-1').first()).toBeAttached();
  expect([...fetched].join()).toContain('opponent-worker');
  expect((await figures('The first battle')).all).toBeLessThanOrEqual(FIRST_BATTLE);

  fetched.clear();
  await page.reload();
  await expect(player.button(/^Continue/)).toBeVisible();
  await walkThroughMenu();
  expect((await figures('The menu, with a save')).js).toBeLessThanOrEqual(MENU_SCRIPT);
});
