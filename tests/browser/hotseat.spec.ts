import { expect } from '@playwright/test';
import type { CrimsonCommand } from '../../src/rules/crimson-blues/commands.ts';
import type { CrimsonView } from '../../src/rules/crimson-blues/field.ts';
import { giveByClicks } from './crimson-clicks.ts';
import { Mirror } from './mirror.ts';
import { type Player, test } from './player.ts';

const players = ['Person', 'Person'];

/** Plays by clicks until another side is to act. */
async function playTurn(player: Player, mirror: Mirror) {
  const { side } = mirror.view;
  while (mirror.view.side === side) {
    await player.myTurn();
    const command = mirror.advice('recruit');
    await giveByClicks(player, mirror.view as CrimsonView, command as CrimsonCommand);
    mirror.give(command);
  }
}

async function expectNothingBehindCurtain({ page, curtain }: Player, mirror: Mirror) {
  await expect(curtain).toContainText('please look away');
  const html = await page.content();
  const { figures, unseen } = mirror.view as CrimsonView;
  for (const { name } of [...figures, ...unseen]) expect(html).not.toContain(name);
  await expect(page.locator('.log, .actions, .objectives, .portrait')).toHaveCount(0);
  await expect(page.locator('.board')).toBeHidden();
}

test('a curtain with nothing behind it comes between two people, and offers a replay', async ({ player, page }) => {
  const mirror = new Mirror('night-raid', 'curtain');
  await player.begin('Night Raid', { seed: 'curtain', players, names: ['Ada', 'Grace'] });
  await expectNothingBehindCurtain(player, mirror);
  await expect(player.curtain).toContainText('Grace, please look away');
  await expect(player.button(/^Watch what I missed/)).toHaveCount(0);
  await player.lift();
  await player.setSpeed('Instant');
  await playTurn(player, mirror);

  await expectNothingBehindCurtain(player, mirror);
  await expect(player.curtain).toContainText('Ada, please look away');
  await player.setSpeed('Slow');
  await player.button(/^Watch what I missed/).click();
  await expect(page.locator('.replay')).toContainText('What Grace missed');
  await page.keyboard.press('Space');
  await expect(page.locator('.replay')).toHaveCount(0);
  await expect(page.locator('.actions:not([inert])')).toBeVisible();
});

test('a held Enter does not lift the curtain, and a fresh one does', async ({ player, page }) => {
  await player.begin('Ambush', { players });
  await player.button('Pause menu').click();
  await page.keyboard.down('Enter');
  await expect(player.button(/^Lift the curtain/)).toBeEnabled();
  await page.locator('body').evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(player.curtain).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(player.curtain).toHaveCount(0);
});

test('names are only ever text, and move with the players', async ({ player, page }) => {
  const names = ['<img src=x>', '<b>Bo</b>'];
  await player.begin('Night Raid', { players, names });
  await expect(player.curtain.getByRole('heading')).toContainText(names[0]!);
  await page.keyboard.press('Escape');
  await player.button('Concede').click();
  await page.keyboard.press('Enter');
  await expect(player.endScreen).toContainText(`${names[1]} wins`);
  await player.button('Swap sides').click();
  await expect(page.getByRole('dialog', { name: 'Briefing' }).locator('h3 small')).toHaveText(names.toReversed());
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('where there are no secrets there is no curtain', async ({ player, page }) => {
  const mirror = new Mirror('checkpoint', 'open');
  await player.begin('Checkpoint', { seed: 'open', players });
  await player.setSpeed('Instant');
  await playTurn(player, mirror);
  await expect(page.locator('.actions:not([inert])')).toBeVisible();
  await expect(player.curtain).toHaveCount(0);
});
