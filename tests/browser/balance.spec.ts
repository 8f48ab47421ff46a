import { expect } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { test } from './player.ts';

test('Test balance plays games off the page, plots them, and can be stopped', async ({ player, page }) => {
  await page.goto('./#/battles');
  await page.getByRole('radio', { name: 'Machina Obscura', exact: true }).check();
  await page.getByRole('radio', { name: /^The Duel/ }).check();
  await player.button('Test balance').click();
  const dialog = page.getByRole('dialog', { name: 'Test balance' });
  await expect(dialog.locator('.win-plot strong')).toHaveText([/%$/, /%$/]);
  const series = page.workers().find((worker) => worker.url().includes('series'))!;
  await Promise.all([series.waitForEvent('close'), player.button('Stop').click()]);
  await expect(player.button('Stop')).toBeDisabled();
  await expect(dialog).toContainText(/Stopped at \d+ of 200 games/);
  await expect(player.button('Close')).toBeFocused();
  await expect(dialog).toContainText('turns on average');
  await expectAccessible(page);
  expect(Number(await dialog.getByRole('progressbar').getAttribute('value'))).toBeLessThan(200);
});
