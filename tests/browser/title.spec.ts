import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { type Player, test } from './player.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function quit(player: Player) {
  await player.button('Pause menu').click();
  await player.button('Quit').click();
}

/** The controls that are too small for a finger, or reach past the side of the screen. */
function misfits(page: Page, within: string) {
  return page.locator(within).evaluate((root) =>
    [...root.querySelectorAll('a, button, label, select')]
      .filter((control) => {
        const { width, height, left, right } = control.getBoundingClientRect();
        const isCut = control.scrollWidth > control.clientWidth + 1 || left < 0 || right > screen.width;
        return control.checkVisibility() && (Math.min(width, height) < 43.5 || isCut);
      })
      .map(({ textContent }) => textContent),
  );
}

test('a battle is two clicks away, and leaving it leads back to where it was started', async ({ player, page }) => {
  await page.goto('./?renderer=canvas');
  await player.button('Roll it').click();
  const rolled = Number(await page.locator('.die.landed').textContent());
  const needed = parseInt((await page.locator('.title-chance .die').textContent())!);
  await expect(page.getByText(`${rolled}: a ${rolled >= needed ? 'hit' : 'miss'}`)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  await page.keyboard.press('Escape');
  await player.button('Credits').click();
  await expect(page.getByRole('dialog', { name: 'Credits' })).toContainText(
    /unofficial.*China Bright.*Phaser.*Oxanium/,
  );
  await expectAccessible(page);
  await player.button('Close').click();

  await player.button(/^Machina Obscura/).click();
  await player.button('Begin').click();
  await quit(player);
  await expect(player.button(/^Continue.*Workshop.*Turn 1/)).toBeVisible();

  await page.getByRole('link', { name: 'Choose a battle' }).click();
  await expect(page.getByRole('radio', { name: /^The Workshop/ })).toBeChecked();
  await player.button('Start battle').click();
  await player.button('Begin').click();
  await quit(player);
  await expect(player.button('Start battle')).toBeVisible();
  await page.goBack();
  await player.button(/^Play/).click();
  await expect(page.getByRole('dialog').filter({ has: player.button('Begin') })).toContainText('Checkpoint');

  // After a reload, history still stands where that battle was.
  await page.reload();
  await page.getByRole('link', { name: 'Choose a battle' }).click();
  await player.button('Start battle').click();
  await player.button('Begin').waitFor();
  await page.goBack();
  await expect(player.button('Back to the menu')).toBeVisible();
});

test.describe('on a phone, with the largest text', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the way to a battle is in sight either way up, and every control fits a finger', async ({ player, page }) => {
    await page.addInitScript(() => localStorage.setItem('enfilade-settings', '{"version":1,"textSize":130}'));
    await page.goto('./');
    const expectToFit = async (within: string, button: string | RegExp) => {
      for (const [width, height] of [[844, 390] as const, [390, 844] as const]) {
        await page.setViewportSize({ width, height });
        await expect(player.button(button)).toBeInViewport({ ratio: 0.99 });
        expect(await misfits(page, within)).toEqual([]);
      }
    };
    await expectToFit('.title-screen', /^Play/);
    await player.button('Quick skirmish').tap();
    await expectToFit('dialog', 'Start battle');
    await player.button('Close').tap();
    await page.getByRole('link', { name: 'Choose a battle' }).tap();
    await expectToFit('.set-up', 'Start battle');
    await expectAccessible(page);
  });
});
