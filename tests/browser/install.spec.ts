import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { buildTarget } from '../../scripts/builder.js';
import { ROOT } from '../../scripts/run.js';
import { legalCommands } from '../../src/rules/engine.ts';
import type { MachinaCommand } from '../../src/rules/machina-obscura/commands.ts';
import type { MachinaView } from '../../src/rules/machina-obscura/field.ts';
import { PAGE_IDS } from '../../src/ui/pages/href.ts';
import { expectAccessible } from './axe.ts';
import { giveCardsByClicks } from './machina-clicks.ts';
import { Mirror } from './mirror.ts';
import { Player, test as base } from './player.ts';
import { builtGame, nextVersion, StaticHost } from './static-host.ts';

/** With this seed The Duel is over in twelve commands. */
const SEED = 's13';
const FOLDER = '/games/enfilade/';
const SINGLE_FILE = join(ROOT, 'dist/single/enfilade.html');

const test = base.extend<{ host: StaticHost }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = new StaticHost();
    host.sites.set(FOLDER, builtGame());
    await use(host);
    host.shutDown();
  },
  baseURL: async ({ host }, use) => use((await host.open()) + FOLDER),
});

test.use({ serviceWorkers: 'allow', contextOptions: { reducedMotion: 'reduce' } });

async function beginDuel(player: Player) {
  const { page } = player;
  await page.goto('?renderer=canvas#/battles');
  await page.getByRole('radio', { name: 'Machina Obscura', exact: true }).check();
  await page.getByRole('radio', { name: /^The Duel/ }).check();
  await page.getByPlaceholder('Random').fill(SEED);
  await player.button('Start battle').click();
  await player.button('Begin').click();
  await player.setSpeed('Instant');
  return new Mirror('duel', SEED);
}

async function play(player: Player, mirror: Mirror, commands: number) {
  for (let given = 0; given < commands && mirror.playUntil('blue', 'veteran'); given++) {
    const command = mirror.advice('veteran');
    // A choice with one option makes itself.
    if (legalCommands(mirror.view).length > 1) {
      await player.myTurn();
      await giveCardsByClicks(player, mirror.view as MachinaView, command as MachinaCommand);
    }
    mirror.give(command);
  }
}

/** Also has the battle reviewed, which takes a worker that has not been loaded before. */
async function finish(player: Player, mirror: Mirror) {
  await play(player, mirror, Infinity);
  await expect(player.endScreen).toContainText(mirror.state.outcome!.reason);
  // A worker that fails is dismissed, and the computer then thinks on the page.
  expect(player.page.workers()).toHaveLength(1);
  await player.button('Review my decisions').click();
  await expect(player.page.getByRole('dialog', { name: 'Review' })).toContainText('The search weighed');
}

async function expectPageOpens(page: Page, id: string) {
  await page.evaluate((hash) => (location.hash = hash), `#/${id}`);
  await expect(page.locator(`.page[data-page=${id}] .page-body > :not(.page-message)`).first()).toBeVisible();
}

/** Waits until the copy of the game on this page is stored, and serves the page. */
function stored(page: Page) {
  return expect
    .poll(() =>
      page.evaluate(
        () => navigator.serviceWorker.controller?.scriptURL === new URL('service-worker.js', location.href).href,
      ),
    )
    .toBe(true);
}

const logOf = (page: Page) => page.locator('.log li').allTextContents();
const scriptOf = (page: Page) => page.locator('script[src]').getAttribute('src');

test('after one visit the host is shut down, and the game opens, shows every page and plays', async ({
  host,
  player,
  page,
  context,
}) => {
  await page.goto('./');
  await stored(page);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const icons = JSON.parse(data!).icons.map(({ src }: { src: string }) => src);
  expect([...builtGame().keys()]).toEqual(expect.arrayContaining([...icons, 'apple-touch-icon.png', 'licences.txt']));
  host.shutDown();

  await page.goto('index.html');
  for (const id of PAGE_IDS) await expectPageOpens(page, id);
  await finish(player, await beginDuel(player));
});

test('an update taken in another tab disturbs no battle, no save and no other copy of the game', async ({
  host,
  player,
  page,
  context,
}) => {
  const other = new Player(await context.newPage());
  host.sites.set('/games/', builtGame());
  await other.page.goto('/games/');
  const mirror = await beginDuel(player);
  await play(player, mirror, 3);
  await player.myTurn();
  await Promise.all([stored(page), stored(other.page)]);
  const [oldScript, log] = [await scriptOf(page), await logOf(page)];

  host.sites.set(FOLDER, nextVersion(builtGame()));
  await other.page.goto('./?renderer=canvas');
  await expect(other.page.getByText('A new version is ready')).toBeVisible();
  expect(await scriptOf(other.page)).toBe(oldScript);
  await expectPageOpens(page, 'battles');
  await expect(player.button('Update')).toBeHidden();
  await player.button('Back to the battle').click();
  await expectAccessible(other.page);
  await Promise.all([other.page.waitForEvent('load'), other.button('Update').click()]);
  expect(await scriptOf(other.page)).toContain('next-');
  await other.button(/^Continue.*The Duel/).click();
  await other.myTurn();
  expect(await logOf(other.page)).toEqual(log);

  // The host has none of this tab's files any more.
  await finish(player, mirror);
  expect(await scriptOf(page)).toBe(oldScript);

  const versions = () => page.evaluate(async () => (await caches.keys()).length);
  expect(await versions()).toBe(3);
  await other.page.close();
  await page.reload();
  await expect.poll(versions).toBe(2);
  host.shutDown();
  await page.goto('/games/');
  await expectPageOpens(page, 'rules');
});

test.describe('the single file', () => {
  test.use({ baseURL: pathToFileURL(SINGLE_FILE).href });

  test('shows every page from disk, plays with its workers, and keeps its save', async ({ player, page }) => {
    expect(buildTarget('single')).toBe(true);
    expect(readdirSync(join(SINGLE_FILE, '..'))).toEqual(['enfilade.html']);
    const html = readFileSync(SINGLE_FILE, 'utf8');
    expect(/Content-Security-Policy" content="([^"]+)/.exec(html)![1]).toMatch(/^(?!.*unsafe).*script-src 'sha256-/);
    for (const words of ['Enfilade contributors', 'SIL OPEN FONT LICENSE', '\nphaser '])
      expect(html.includes(words), words).toBe(true);

    const mirror = await beginDuel(player);
    await play(player, mirror, 3);
    await player.myTurn();
    await page.reload();
    await player.button(/^Continue.*The Duel/).click();
    await finish(player, mirror);

    await page.goto('?renderer=canvas&again');
    for (const id of PAGE_IDS) await expectPageOpens(page, id);
    expect(await page.evaluate(async () => (await document.fonts.load('700 1em Oxanium')).length)).toBe(1);
    await expectPageOpens(page, 'rules');
    await page.getByRole('button', { name: 'Copy link' }).click();
    await expect(page.getByRole('dialog', { name: 'Copy this link' })).toContainText('opens only on this device');
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(`${pathToFileURL(SINGLE_FILE).href}#/rules`);

    await page.goto('?renderer=canvas#/battles');
    await player.button('Test balance').click();
    await expect(page.locator('.win-plot strong')).toHaveText([/%$/, /%$/]);
  });
});
