import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { partingOf } from '../../src/battle/verify.ts';
import { readRecord, writeRecord } from '../../src/formats/record-file.ts';
import { run } from '../battle/run.ts';
import { expectAccessible } from './axe.ts';
import { type Player, test } from './player.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const logOf = ({ page }: Player) => page.locator('.log li').allTextContents();

/** Ends the turn, or else takes whatever the screen proposes. */
async function pass(player: Player) {
  const [endTurn, question] = [player.page.locator('button:enabled', { hasText: /^End turn/ }), 'dialog .primary'];
  await player.myTurn();
  await ((await player.commit.isEnabled()) ? player.commit : endTurn).click();
  if (await player.page.locator(question).isVisible()) await player.page.locator(question).click();
}

async function reloadAndContinue(player: Player, scenario: string, round = 'Round') {
  await player.page.reload();
  await player.button(new RegExp(`^Continue.*${scenario}.*${round} \\d`)).click();
}

async function exported(player: Player) {
  const download = player.page.waitForEvent('download');
  await player.page.getByRole('dialog').getByRole('button', { name: 'Export' }).first().click();
  return readRecord(await readFile(await (await download).path()));
}

const ROUND_NAMES = { 'The Duel': 'Turn', Broadside: 'Turn', 'Landing Site': 'Turn', 'Night Market': 'Round' };

for (const [scenario, round] of Object.entries(ROUND_NAMES)) {
  test(`${scenario} comes back from a reload as it was, and its record verifies in Node`, async ({ player }) => {
    await player.begin(scenario, { players: ['Person', 'Recruit'] });
    await player.setSpeed('Instant');
    for (let i = 0; i < 2; i++) await pass(player);
    await player.myTurn();
    const log = await logOf(player);
    await reloadAndContinue(player, scenario, round);
    await player.myTurn();
    expect(await logOf(player)).toEqual(log);
    await player.button('Pause menu').click();
    const record = await exported(player);
    expect(record.steps.filter(({ asked }) => asked)).toHaveLength(2);
    expect(partingOf(record)).toBeNull();
  });
}

test('a reload in the computer’s turn changes nothing, and the replay’s link opens in a fresh profile', async ({
  player,
  page,
  context,
  browser,
  watch,
}) => {
  const undisturbed = run('ambush', ['recruit', 'person']);
  await undisturbed.stopped;
  await player.begin('Ambush', { seed: undisturbed.battle.record.seed, players: ['Recruit', 'Person'] });
  await page.locator('.battle[data-waiting=false] .log .lead .die').first().waitFor();
  const seen = await logOf(player);
  await reloadAndContinue(player, 'Ambush');
  await player.setSpeed('Instant');
  await player.myTurn();
  const log = await logOf(player);
  expect(log).toEqual(expect.arrayContaining(seen));
  expect(log.length).toBeGreaterThan(seen.length);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.button('Pause menu').click();
  const record = await exported(player);
  expect(record.steps).toEqual(undisturbed.battle.record.steps);
  expect(partingOf(record)).toBeNull();
  await player.button('Copy link').click();
  await expect(player.button('Link copied')).toBeVisible();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  await player.button('Resume').click();

  await page.evaluate((hash) => (location.hash = hash), link.hash.slice(0, -40));
  await expect(page.getByRole('dialog', { name: 'This link cannot be opened' })).toContainText('cut short');
  await player.button('Close').click();
  expect(await logOf(player)).toEqual(log);

  const stranger = await browser.newPage();
  await watch(stranger.context());
  link.search = '?renderer=canvas';
  await stranger.goto(link.href);
  await expect(stranger.locator('.battle.replaying').getByRole('slider', { name: 'Moment' })).toBeVisible();
  expect(stranger.url()).not.toContain('#');
  await stranger.close();
});

test('a hotseat battle comes back behind the curtain, and names from a file stay text', async ({ player, page }) => {
  await player.begin('Ambush', { players: ['Person', 'Person'], names: ['Ada', 'Grace'] });
  await player.lift();
  await pass(player);
  await player.myTurn();
  const log = await logOf(player);
  await reloadAndContinue(player, 'Ambush');
  await expect(player.curtain).toContainText('please look away');
  await expect(page.locator('.log')).toHaveCount(0);
  await player.lift();
  await expect.poll(() => logOf(player)).toEqual(log);

  await player.button('Pause menu').click();
  const file = writeRecord({ ...(await exported(player)), title: MARKUP, names: [MARKUP, 'Grace'] });
  await player.button('Quit').click();
  await player.button('Saved battles').click();
  const choose = (text: string) =>
    page
      .locator('dialog [type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'text/json', buffer: Buffer.from(text) });
  await choose(file.slice(0, 500));
  const refusal = page.getByRole('dialog', { name: 'a.json cannot be opened' });
  await expect(refusal).toContainText('cut short');
  await expectAccessible(page);
  await refusal.getByRole('button', { name: 'Close' }).click();
  await choose(file);
  const named = page.getByRole('region', { name: 'Named saves' });
  await expect(named.locator('b')).toHaveText(MARKUP);
  await expect(named).toContainText(`${MARKUP} against Grace`);
  await expectAccessible(page);
  await named.getByRole('button', { name: 'Continue' }).click();
  await expect(player.curtain).toContainText(MARKUP);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});
