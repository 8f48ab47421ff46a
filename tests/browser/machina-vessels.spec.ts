import { expect } from '@playwright/test';
import { legalCommands } from '../../src/rules/engine.ts';
import type { VesselCommand } from '../../src/rules/machina-vessels/commands.ts';
import type { VesselView } from '../../src/rules/machina-vessels/field.ts';
import { Mirror } from './mirror.ts';
import { test } from './player.ts';
import { giveOrdersByClicks } from './vessel-clicks.ts';

test('Broadside is played by clicks against the computer, and ends as it does in Node', async ({ player }) => {
  test.slow();
  const mirror = new Mirror('broadside', 'whole');
  await player.begin('Broadside', { seed: 'whole' });
  await player.setSpeed('Instant');
  while (mirror.playUntil('blue', 'veteran')) {
    const [only, ...others] = legalCommands(mirror.view);
    const command = others.length > 0 ? mirror.advice('veteran') : only!;
    // A choice with one option makes itself.
    if (others.length > 0) {
      await player.myTurn();
      await giveOrdersByClicks(player, mirror.view as VesselView, command as VesselCommand);
    }
    mirror.give(command);
  }
  await expect(player.endScreen).toContainText(mirror.state.outcome!.reason);
});

test('a Speed Card shows on its own side of the curtain only', async ({ player, page }) => {
  await player.begin('Broadside', { players: ['Person', 'Person'] });
  await player.setSpeed('Instant');
  await expect(player.curtain.getByRole('button')).toHaveText([/^Lift/, '']);
  await player.lift();
  await page.keyboard.press('h');
  await expect(page.getByRole('status')).toContainText('This choice is secret');
  await page.keyboard.press('7');
  await expect(page.getByRole('status')).toHaveText('Full ahead: Too far from last turn’s Half ahead.');
  for (const key of ['6', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('group', { name: 'Kestrel’s Speed Cards' })).toBeVisible();
  await player.button(/^Resolute,/).hover();
  await expect(page.locator('.figure-card')).toContainText('next ¾ ahead');
  while (!(await player.curtain.isVisible())) {
    await player.commit.click();
    await player.myTurn();
  }
  await player.lift();
  await player.button(/^Resolute,/).hover();
  await expect(page.locator('.figure-card small')).toHaveText('Ironclad · Half ahead');
});
