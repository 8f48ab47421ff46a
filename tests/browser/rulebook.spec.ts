import { expect } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { test } from './player.ts';

test('a rule opens over whatever names it, Back undoes each step, and an optional rule is kept', async ({
  player,
  page,
}) => {
  const link = (name: string | RegExp) => page.getByRole('link', { name }).first();
  const drawer = page.locator('.rule-drawer');
  const unusual = page.getByRole('list', { name: 'Optional rules' });
  await page.emulateMedia({ reducedMotion: 'reduce' });

  await page.goto('./?renderer=canvas#/rules/crimson/flanking');
  await expect(page.getByRole('heading', { name: 'Fix and flank' })).toBeInViewport();
  await page.keyboard.type('/5x7');
  await expect(page.getByRole('searchbox')).toHaveValue('5x7');
  await expectAccessible(page);
  await link(/^Falling/).click();
  await expect(page).toHaveTitle('Falling · Rulebook · Enfilade');
  await page.goBack();
  await expect(page.locator('mark').first()).toHaveText('5x7');
  await player.button('Back to the menu').click();

  await link('Choose a battle').click();
  await page.getByRole('radio', { name: 'Machina Obscura', exact: true }).check();
  await page.getByRole('radio', { name: /^The Duel/ }).check();
  await player.button('Optional rules').click();
  await page.getByRole('checkbox', { name: 'The Luck test' }).uncheck();
  await expectAccessible(page);
  await player.button('Done').click();
  await page.getByPlaceholder('Random').fill('browser');
  await player.button('Start battle').click();
  await expect(unusual).toHaveText(/The Luck test is off/);
  await link('The Luck test').press('Enter');
  await expect(drawer).toContainText('House:');
  await expectAccessible(page);
  await expect(page).toHaveURL(/#\/rules\/machina\/luck$/);
  await page.goBack();
  await expect(link('The Luck test')).toBeFocused();
  await player.button('Begin').click();

  await player.myTurn();
  await page.getByRole('list', { name: 'Log' }).press('ArrowDown');
  await page.keyboard.press('Enter');
  await link('The whole rulebook').click();
  await expect(page.locator('.chapter .sought')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('.log a').first()).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goBack();
  await expect(player.button('Start battle')).toBeVisible();
  await page.reload();
  await player.button('Back to the menu').click();
  await player.button(/^Continue/).click();
  await expect(unusual).toHaveText(/The Luck test is off/);
});

test('the way back passes over a second entry for the same page', async ({ player, page }) => {
  await page.goto('./?renderer=canvas');
  await page.getByRole('link', { name: /^Rulebook/ }).click();
  await page.getByRole('searchbox').waitFor();
  await page.evaluate(() => history.pushState(history.state, '', location.href));
  await player.button('Back to the menu').click();
  await expect(player.button(/^Play/)).toBeVisible();
});
