import { expect, type Page } from '@playwright/test';
import { scenarioInLink } from '../../src/formats/scenario-link.ts';
import { expectAccessible } from './axe.ts';
import { Player, test } from './player.ts';

async function drag(player: Player, [x1, y1]: number[], [x2, y2]: number[]) {
  await player.point({ x: x1!, y: y1! });
  await player.page.mouse.down();
  await player.point({ x: x2!, y: y2! });
  await player.page.mouse.up();
}

async function linkOf(page: Page) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  return {
    link: link.replace('#', '?renderer=canvas#'),
    file: scenarioInLink(link.split('#/editor/')[1]!) as Record<string, never>,
  };
}

test('a map is drawn, two forces are built, and its link is played in a fresh profile', async ({
  page,
  player,
  browser,
  watch,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?renderer=canvas#/editor');
  await page.getByRole('button', { name: 'Open a file' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Crimson Blues' }).getByRole('link', { name: 'Empty field' }).click();
  await page.locator('.board[data-square-size]').waitFor();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('The Divide');
  await page.getByRole('spinbutton', { name: 'Round limit' }).fill('1');
  await player.button('Sandbags').click();
  await drag(player, [8, 3], [8, 5]);
  await player.button('Walls').click();
  await drag(player, [10.5, -0.3], [10.5, 15.3]);

  // The gunner is too slow to get a shot in the one round, whatever the dice.
  await page.getByRole('radio', { name: 'Sides' }).check();
  for (const [seat, kind] of ['Marksman', 'Machine gunner'].entries()) {
    await player.button('Forces').nth(seat).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: new RegExp(`^(Add )?${kind}`) })
      .click();
    if (seat === 0) await expectAccessible(page);
    await player.button('Done').click();
  }
  const checks = page.getByRole('region', { name: 'Checks' });
  await expect(checks).toContainText('Blue cannot reach any enemy.');
  await expectAccessible(page);
  await player.button('Door').click();
  await player.click({ x: 10.4, y: 7 });
  await expect(checks.getByRole('status')).toHaveText('Ready to play');

  const { link, file } = await linkOf(page);
  expect(file.id).toBe('the-divide');
  expect(file.map.terrain.map((row) => row[8]).join('')).toBe('...===..........');
  expect(file.map).toMatchObject({
    walls: [
      [11, 0, 11, 7],
      [11, 8, 11, 16],
    ],
    doors: [[11, 7, 11, 8]],
  });
  expect(file.sides.map(({ figures }) => figures.map(({ creature }) => creature))).toEqual([
    ['marksman'],
    ['machine-gunner'],
  ]);
  await page.getByRole('link', { name: 'Battles' }).click();
  await expect(page.getByRole('radio', { name: /^The Divide/ })).toBeVisible();
  await page.close();

  const profile = await browser.newContext({ reducedMotion: 'reduce' });
  await watch(profile);
  const friend = new Player(await profile.newPage());
  await friend.page.goto(link);
  await friend.page.getByRole('dialog', { name: 'The Divide' }).getByRole('button', { name: 'Play' }).click();
  await friend.button('Begin').click();
  await friend.myTurn();
  await friend.button(/^End turn/).click();
  await friend.page.getByRole('dialog').getByRole('button', { name: 'End turn' }).click();
  await friend.endScreen.getByRole('button', { name: 'Back to the editor' }).click();
  await expect(friend.page.getByRole('dialog', { name: 'The Divide' })).toBeVisible();
  await profile.close();
});

test('by keyboard, a fault is made, found and mended, and the draft outlasts a reload', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?renderer=canvas#/editor/from/duel');
  await page.locator('.board[data-square-size]').waitFor();
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  // The first figure steps aside, which leaves the cursor on it, and is walled in.
  await keys('n', 'ArrowRight', '1', 'Enter');
  await expect(page).toHaveURL(/#\/editor\/draft\//);
  await expect(page.locator('.situation')).toContainText(/Isolde\. Of .*Wall, impassable/);
  await keys('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Start a drag');
  await keys('Escape');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await player.button(/nobody can stand on \d+,\d+ \(wall\)/).press('Enter');
  await keys('ArrowLeft');
  const verdict = page.getByRole('region', { name: 'Checks' }).getByRole('status');
  await expect(verdict).toHaveText('Ready to play');
  await keys('Control+z');
  await expect(verdict).toHaveText('1 fault');
});
