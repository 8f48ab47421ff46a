import { expect } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { test } from './player.ts';

test('an operation goes from its region to a battle and back, and survives a reload in both', async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?renderer=canvas#/operations');
  await page.locator('.map-paint [data-painted]').waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^The Orla Valley/ }).click();
  await page.getByRole('radio', { name: 'Recruit' }).check();
  await player.button('Fight at Brod Ferry').click();
  await player.button('Begin').click();
  await player.myTurn();
  await player.button(/^End turn/).click();
  await page.locator('dialog .primary').click();
  await player.myTurn();

  await page.reload();
  await player.button(/^Continue.*Operation Nightjar.*Brod Ferry/).click();
  await player.myTurn();
  await player.button('Pause menu').click();
  await player.button('Concede').click();
  await page.getByRole('dialog', { name: 'Concede?' }).locator('.primary').click();
  await player.endScreen.getByRole('button', { name: 'Back to the map' }).click();
  await expect(page.getByRole('heading', { name: 'Defeat at Brod Ferry' })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole('region', { name: 'Battles fought' })).toContainText(/Lost · round \d+ · Recruit/);
  await player.button('Watch Brod Ferry').click();
  await player.button('Close').click();
  await expect(player.button('Try Brod Ferry again')).toBeEnabled();
});
