// Gives any vessel command with the mouse alone.
import { expect } from '@playwright/test';
import type { VesselCommand } from '../../src/rules/machina-vessels/commands.ts';
import { figureById, type VesselView } from '../../src/rules/machina-vessels/field.ts';
import { SPEED_NAMES } from '../../src/rules/machina-vessels/speed.ts';
import { squareOf } from '../../src/ui/machina-vessels/charting.ts';
import { planChore, planShots, usefulLeft } from '../../src/ui/machina-vessels/plan.ts';
import { restingHelm } from '../../src/ui/machina-vessels/steering.ts';
import { chooseCard } from './machina-clicks.ts';
import type { Player } from './player.ts';

const CHORES = {
  reload: /^Reload/,
  repair: /^Repair/,
  'change-level': /^(Dive|Surface|Climb|Descend)/,
  'buy-card': /^Buy/,
};

async function steer(player: Player, turn: string, steps: number) {
  for (let i = 0; i < Math.abs(steps); i++)
    await player.button(`${turn}, to ${steps < 0 ? 'port' : 'starboard'}`).click();
}

export async function giveOrdersByClicks(player: Player, view: VesselView, command: VesselCommand) {
  const { page } = player;
  let options = [] as ReturnType<typeof planShots>;
  if (command.type === 'end-turn') {
    await player.button(/^End turn/).click();
    if (usefulLeft(view).length > 0) await page.getByRole('dialog').getByRole('button', { name: 'End turn' }).click();
    return;
  }
  if (command.type === 'ring') {
    const { name } = figureById(view, command.vessel)!;
    await player.button(new RegExp(`^${name},`)).click();
    await page
      .getByRole('group', { name: `${name}’s Speed Cards` })
      .getByLabel(SPEED_NAMES[command.speed])
      .click();
  } else if (command.type === 'place') for (const id of command.cards) await chooseCard(player, id, '.hand');
  else if ('card' in command)
    await chooseCard(player, command.card, command.type === 'turn-card' ? '.own-cards' : '.hand');
  else if (command.type === 'sail') {
    // Off the chart, the pointer leaves the helm at rest.
    await page.locator('.round').hover();
    const { first, second } = restingHelm(view);
    await steer(player, 'At the start', command.first - first);
    await steer(player, 'Halfway', command.second - second);
  } else if (command.type === 'fire') {
    const target = figureById(view, command.target)!;
    await player.click(squareOf(target.at));
    options = planShots(view, target);
  } else if (command.type !== 'pass') {
    await page.getByRole('navigation', { name: 'Actions' }).getByRole('button', { name: CHORES[command.type] }).click();
    options = planChore(view, command.type);
  }
  const index = options.findIndex((option) => JSON.stringify(option.command) === JSON.stringify(command));
  if (index > 0) await player.forecast.getByRole('button', { name: options[index]!.title }).click();
  await expect(player.commit).toBeEnabled();
  await player.commit.click();
}
