import { expect } from '@playwright/test';
import { sceneIn } from '../../src/sandbox/link.ts';
import { expectAccessible } from './axe.ts';
import { test } from './player.ts';

test('dragging changes the odds, typed dice do harm, and the link reopens the scene', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?renderer=canvas#/sandbox');
  await page.getByRole('region', { name: 'Cyborg Commando' }).getByRole('link', { name: 'Empty field' }).click();
  await page.locator('.board[data-square-size]').waitFor();
  await player.button('Commando').click();
  await player.click({ x: 4, y: 6 });
  await page.getByRole('radio', { name: 'Orange' }).check();
  await player.button('Alien hulk').click();
  await player.click({ x: 9, y: 6 });
  await player.button('Sandbags').click();
  await player.click({ x: 8, y: 9 });
  await expect(page.locator('.situation')).toContainText(/Sandbags.*gives cover/);
  await player.button('Done').click();
  await expect(page.getByText('In the open')).toBeVisible();

  const odds = player.forecast.locator('.odds strong');
  const inTheOpen = await odds.innerText();
  await player.point({ x: 8, y: 9 });
  await page.mouse.down();
  await player.point({ x: 8, y: 6 });
  await expect(page.getByText('Cover 4, 40% visible')).toBeVisible();
  await expect(odds).not.toHaveText(inTheOpen);
  await page.mouse.up();
  const behindCover = await odds.innerText();

  await page.getByRole('radio', { name: 'Real dice' }).check();
  await player.button(/^Attack/).click();
  await expect(page.getByRole('form', { name: 'Real dice' })).toContainText('Roll 2d10 for Commando to hit');
  await expectAccessible(page);
  const faces = page.getByRole('textbox', { name: 'Faces' });
  await faces.fill('11 7');
  await faces.press('Enter');
  await expect(page.getByText('A d10 has no 11.')).toBeVisible();
  await faces.fill('0 9');
  await faces.press('Enter');
  await expect(page.getByRole('list', { name: 'Log' })).toContainText('90');
  await player.click({ x: 9, y: 6 });
  const ip = page.getByRole('spinbutton', { name: 'IP', exact: true });
  const left = String(Math.max(0, Number(await page.getByRole('spinbutton', { name: 'Full IP' }).inputValue()) - 90));
  await expect(ip).toHaveValue(left);

  await expect.poll(() => sceneIn(page.url().split('#/sandbox/')[1]!).figures[1]?.marks).toEqual({ ip: Number(left) });
  await page.reload();
  await player.button('Heal everyone').click();
  await expect(page.getByText('Cover 4, 40% visible')).toBeVisible();
  await expect(odds).toHaveText(behindCover);
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Open sea' })).toBeVisible();
});
