// Gives any Crimson Blues command with the mouse alone.
import { expect } from '@playwright/test';
import type { CrimsonCommand } from '../../src/rules/crimson-blues/commands.ts';
import { type CrimsonView, figureById } from '../../src/rules/crimson-blues/field.ts';
import { groupsOf } from '../../src/ui/crimson-blues/planning/groups.ts';
import { usefulLeft } from '../../src/ui/crimson-blues/planning/unspent.ts';
import type { Player } from './player.ts';

export async function giveByClicks(player: Player, view: CrimsonView, command: CrimsonCommand) {
  const { page } = player;
  if (command.type === 'end-turn') {
    await player.button(/^End turn/).click();
    if (usefulLeft(view).length > 0) await page.getByRole('dialog').getByRole('button', { name: 'End turn' }).click();
    return;
  }
  const leader = 'figure' in command ? figureById(view, command.figure)! : null;
  if (leader) await player.click(leader.at);
  const groups = groupsOf(view, leader?.id ?? '').filter(({ types }) => types.includes(command.type));
  const group = groups[command.type === 'rove' && !command.together ? 1 : 0]!;
  await page.locator('.actions button', { has: page.getByText(group.name, { exact: true }) }).click();

  const square =
    'to' in command
      ? command.to
      : 'at' in command
        ? command.at
        : 'target' in command
          ? figureById(view, command.target)!.at
          : null;
  if (square) await player.click(square);
  const choice = group.choices.find(
    ({ type, arm }) => type === command.type && arm?.weapon.id === ('weapon' in command ? command.weapon : undefined),
  )!;
  const chips = [
    new Set(group.choices.map(({ arm }) => arm)).size > 1 && choice.arm!.weapon.name,
    new Set(group.choices.map(({ type }) => type)).size > 1 && choice.name.replace(' Fire', ''),
    'attribute' in command && command.attribute.toUpperCase(),
  ];
  for (const chip of chips.filter((name) => typeof name === 'string')) {
    const button = player.forecast.getByRole('button', { name: new RegExp(`^${chip}`) });
    if ((await button.getAttribute('aria-pressed')) !== 'true') await button.click();
  }
  await expect(player.commit).toBeEnabled();
  if (square) await player.click(square);
  else await player.commit.click();
}
