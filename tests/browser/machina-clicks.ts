// Gives any Machina Obscura command with the mouse alone.
import { expect } from '@playwright/test';
import type { MachinaCommand } from '../../src/rules/machina-obscura/commands.ts';
import { figureById, type MachinaView } from '../../src/rules/machina-obscura/field.ts';
import { holdingsOf } from '../../src/ui/machina-obscura/holdings.ts';
import { usefulLeft } from '../../src/ui/machina-obscura/prospects.ts';
import type { Player } from './player.ts';

export const CHORES = { reload: /^Reload/, 'change-weapon': /^Draw/, 'buy-card': /^Buy a card/ };

export function copyOf({ page }: Player, id: string, place: '.hand' | '.own-cards') {
  return page.locator(`${place} button[aria-disabled=false]`, { has: page.locator(`[data-card=${id}]`) }).first();
}

export function chooseCard(player: Player, id: string, place: '.hand' | '.own-cards') {
  return copyOf(player, id, place).click();
}

export function placeOf(view: MachinaView, command: { type: string; card: string }) {
  const { from } = holdingsOf(view).find(({ card, use }) => card.id === command.card && use === command.type)!;
  return from === 'hand' ? '.hand' : '.own-cards';
}

export async function giveCardsByClicks(player: Player, view: MachinaView, command: MachinaCommand) {
  const { page } = player;
  if (command.type === 'end-turn') {
    await player.button(/^End turn/).click();
    if (usefulLeft(view).length > 0) await page.getByRole('dialog').getByRole('button', { name: 'End turn' }).click();
    return;
  }
  if (command.type === 'place') for (const id of command.cards) await chooseCard(player, id, '.hand');
  if ('card' in command) await chooseCard(player, command.card, placeOf(view, command));
  if (Object.hasOwn(CHORES, command.type)) await player.button(CHORES[command.type as keyof typeof CHORES]).click();
  const { to, at, target } = command as { to?: never; at?: never; target?: string };
  const square = to ?? at ?? figureById(view, target)?.at;
  if (square) await player.click(square);
  await expect(player.commit).toBeEnabled();
  await player.commit.click();
}
