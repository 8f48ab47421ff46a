import { expect } from '@playwright/test';
import type { CrimsonCommand } from '../../src/rules/crimson-blues/commands.ts';
import { legalCommands } from '../../src/rules/engine.ts';
import { expectAccessible } from './axe.ts';
import { Mirror } from './mirror.ts';
import { test } from './player.ts';

test('a move is heard until the sound is muted, and every setting acts at once and outlasts a reload', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called on its own node
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      document.documentElement.dataset.sounds = String(Number(document.documentElement.dataset.sounds ?? 0) + 1);
      start.call(this);
    };
  });
  const [html, ap] = [page.locator('html'), page.locator('.ap .pips')];
  const dialog = page.getByRole('dialog', { name: 'Settings' });
  const mirror = new Mirror('checkpoint', 'screen');
  const nextMove = () => {
    const move = (legalCommands(mirror.view) as CrimsonCommand[]).find((command) => command.type === 'move')!;
    mirror.give(move);
    return move.to;
  };
  const openSettings = async () => {
    await player.button('Pause menu').click();
    await player.button('Settings').click();
  };
  await player.begin('Checkpoint', { seed: 'screen', players: ['Person', 'Person'] });
  await player.myTurn();
  await player.click(nextMove());
  await expect(ap).toHaveAccessibleName('3 AP left');
  await page.keyboard.press('Enter');
  await expect(ap).toHaveAccessibleName('2 AP left');
  await expect(html).toHaveAttribute('data-sounds');

  await openSettings();
  await expectAccessible(page);
  await dialog.getByRole('slider', { name: 'Volume' }).fill('25');
  for (const name of [/^Mute/, /^Ask before/, /^Click twice/, /^Danger/])
    await dialog.getByRole('checkbox', { name }).click();
  for (const name of ['Fast', 'Large']) await dialog.getByRole('radio', { name, exact: true }).check();
  await expect(html).toHaveCSS('font-size', '18.4px');

  await page.goto('./?renderer=canvas');
  await player.button(/^Continue/).click();
  await player.myTurn();
  await expect(html).toHaveCSS('font-size', '18.4px');
  await expect(player.button('Speed: Fast')).toBeVisible();
  await expect(player.button(/^Danger/)).toHaveAttribute('aria-pressed', 'true');
  await player.click(nextMove());
  await expect(ap).toHaveAccessibleName('1 AP left');
  await expect(html).not.toHaveAttribute('data-sounds');
  await player.myTurn();
  await page.keyboard.press('e');
  await expect(ap).toHaveAccessibleName('3 AP left');
  await openSettings();
  await expect(dialog.getByRole('slider', { name: 'Volume' })).toHaveValue('25');
});
