// Makes the README's pictures from the built game: `npm run screenshots`.
import { expect } from '@playwright/test';
import type { CrimsonCommand } from '../src/rules/crimson-blues/commands.ts';
import { type CrimsonView, figureById } from '../src/rules/crimson-blues/field.ts';
import type { VesselCommand } from '../src/rules/machina-vessels/commands.ts';
import type { VesselView } from '../src/rules/machina-vessels/field.ts';
import { legalCommands } from '../src/rules/engine.ts';
import { giveByClicks } from '../tests/browser/crimson-clicks.ts';
import { Mirror } from '../tests/browser/mirror.ts';
import { test } from '../tests/browser/player.ts';
import { giveOrdersByClicks } from '../tests/browser/vessel-clicks.ts';

const SEED = 'picture';

test('Checkpoint, at the first aimed shot after the first round', async ({ player, page }) => {
  const mirror = new Mirror('checkpoint', SEED);
  await player.begin('Checkpoint', { seed: SEED });
  await player.setSpeed('Instant');
  while (mirror.playUntil('blue', 'veteran')) {
    await player.myTurn();
    const [view, command] = [mirror.view as CrimsonView, mirror.advice('veteran') as CrimsonCommand];
    if (command.type === 'aimed-fire' && view.round > 1) {
      await player.setSpeed('Normal');
      await player.point(figureById(view, command.target)!.at);
      break;
    }
    await giveByClicks(player, view, command);
    mirror.give(command);
  }
  await expect(player.commit).toContainText('Fire');
  await page.screenshot({ path: 'docs/pictures/checkpoint.jpg', quality: 88, animations: 'disabled' });
});

test('Broadside, while the ironclad steers in the second turn', async ({ player, page }) => {
  const mirror = new Mirror('broadside', SEED);
  await player.begin('Broadside', { seed: SEED });
  await player.setSpeed('Instant');
  while (mirror.playUntil('blue', 'veteran')) {
    const [view, command] = [mirror.view as VesselView, mirror.advice('veteran') as VesselCommand];
    const [only, ...others] = legalCommands(view);
    if (others.length > 0) {
      await player.myTurn();
      if (command.type === 'sail' && view.round > 1 && view.turn!.figure === 'resolute') break;
      await giveOrdersByClicks(player, view, command);
    }
    mirror.give(others.length > 0 ? command : only!);
  }
  await player.setSpeed('Normal');
  await player.point({ x: 24, y: 12 });
  await expect(player.commit).toContainText('Move');
  await page.screenshot({ path: 'docs/pictures/broadside.jpg', quality: 88, animations: 'disabled' });
});
