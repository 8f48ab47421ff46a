import { expect } from '@playwright/test';
import type { CrimsonCommand } from '../../src/rules/crimson-blues/commands.ts';
import { actorOf, type CrimsonView, figureById } from '../../src/rules/crimson-blues/field.ts';
import { forecast, legalCommands } from '../../src/rules/engine.ts';
import { Mirror } from './mirror.ts';
import { type Player, test } from './player.ts';

/** Checkpoint for two people, so that nothing moves unless the test moves it. */
async function twoPeople(player: Player, seed = 'screen') {
  await player.begin('Checkpoint', { seed, players: ['Person', 'Person'] });
  await player.myTurn();
  const mirror = new Mirror('checkpoint', seed);
  const moves = (legalCommands(mirror.view) as CrimsonCommand[]).flatMap((command) =>
    command.type === 'move' ? command.to : [],
  );
  return { mirror, moves, ap: player.page.locator('.ap .pips') };
}

test('a move takes a second click or Enter, and Esc takes the first click back', async ({ player, page }) => {
  const { moves, ap } = await twoPeople(player);
  await player.click(moves[0]!);
  await player.click(moves[1]!);
  await expect(player.commit).toContainText('Move · 1 AP');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(ap).toHaveAccessibleName('3 AP left');
  await player.click(moves[0]!);
  await page.keyboard.press('Enter');
  await expect(ap).toHaveAccessibleName('2 AP left');
});

test('an action that is not available says why, and ending a turn early asks first', async ({ player, page }) => {
  const { mirror, ap } = await twoPeople(player);
  const { name } = actorOf(mirror.view as CrimsonView)!;
  await expect(player.button(/^Reload/)).toContainText('The magazine is full');
  await page.keyboard.press('8');
  await expect(page.getByRole('status')).toHaveText('Reload: The magazine is full.');
  await page.keyboard.press('e');
  await expect(page.getByRole('dialog')).toContainText(`With 3 AP left, ${name} could still`);
  await page.keyboard.press('Escape');
  await expect(ap).toHaveAccessibleName('3 AP left');
  await expect(page.locator('footer .who')).toHaveText(name);
});

test('pointing at a target shows the odds that the rules give, and any enemy can be inspected', async ({
  player,
  page,
}) => {
  const mirror = new Mirror('ambush', 'odds');
  mirror.playUntil('blue', 'veteran');
  const view = mirror.view as CrimsonView;
  const shot = (legalCommands(view) as CrimsonCommand[]).find((command) => command.type === 'aimed-fire')!;
  const target = figureById(view, shot.target)!;
  const { chance, modifiers } = forecast(view, shot)!;
  await player.begin('Ambush', { seed: 'odds' });
  await player.myTurn();
  await page.keyboard.press('f');
  await player.click(target.at);
  await player.forecast.getByRole('button', { name: /^Aimed/ }).click();
  await expect(player.forecast.locator('.odds strong')).toHaveText(`${Math.round(chance * 100)}%`);
  await expect(player.forecast.locator('.faces .lit')).toHaveCount(Math.round(chance * 20));
  for (const { reason } of modifiers) await expect(player.forecast).toContainText(reason);
  await expect(player.forecast).toContainText(`Downs ${target.name}`);
  await page.keyboard.press('i');
  await expect(page.getByRole('dialog', { name: target.name })).toContainText(target.arms[0]!.weapon.name);
});

test('the pause menu concedes, the rematch swaps sides, and a seed is only ever text', async ({ player, page }) => {
  const seed = '<img src=x onerror=alert(1)>';
  await player.begin('Checkpoint', { seed });
  await page.keyboard.press('Escape');
  await player.button('Concede').click();
  await page.keyboard.press('Enter');
  await expect(player.endScreen).toContainText('Defeat');
  await expect(player.endScreen).toContainText('Coalition patrol conceded.');
  await expect(player.endScreen).toContainText(seed);
  await player.button('Swap sides').click();
  await expect(page.getByRole('dialog', { name: 'Briefing' }).locator('h3 small')).toHaveText(['Veteran', 'You']);
});

test('the pause menu restarts and quits', async ({ player, page }) => {
  const { moves, ap } = await twoPeople(player);
  await player.click(moves[0]!);
  await player.click(moves[0]!);
  await expect(ap).toHaveAccessibleName('2 AP left');
  await page.keyboard.press('Escape');
  await player.button('Restart').click();
  await page.keyboard.press('Enter');
  await player.button('Begin').click();
  await expect(ap).toHaveAccessibleName('3 AP left');
  await page.keyboard.press('Escape');
  await player.button('Quit').click();
  await page.keyboard.press('Enter');
  await expect(player.button('Start battle')).toBeVisible();
});

test('two computers play to the end on WebGL', async ({ player, page }) => {
  test.slow();
  // Without a GPU, every pixel is the processor's work.
  await page.setViewportSize({ width: 1024, height: 640 });
  await player.begin('Checkpoint', { players: ['Recruit', 'Recruit'], renderer: 'webgl' });
  const board = page.locator('.board canvas');
  expect(await board.evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d'))).toBeNull();
  await player.button('Skip').click();
  await expect(player.endScreen).toBeVisible({ timeout: 240_000 });
});
