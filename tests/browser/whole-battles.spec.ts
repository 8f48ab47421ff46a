import { expect } from '@playwright/test';
import type { CrimsonCommand } from '../../src/rules/crimson-blues/commands.ts';
import type { CrimsonView } from '../../src/rules/crimson-blues/field.ts';
import { giveByClicks } from './crimson-clicks.ts';
import { Mirror } from './mirror.ts';
import { test } from './player.ts';

for (const [id, name] of [
  ['checkpoint', 'Checkpoint'],
  ['night-raid', 'Night Raid'],
] as const) {
  test(`${name} is played by clicks from the menu to the end screen, and ends as it does in Node`, async ({
    player,
  }) => {
    test.slow();
    const mirror = new Mirror(id, 'whole');
    await player.begin(name, { seed: 'whole' });
    await player.setSpeed('Instant');
    await player.button('Fit the map').click();
    await player.button('Zoom out').click();
    while (mirror.playUntil('blue', 'veteran')) {
      await player.myTurn();
      const command = mirror.advice('veteran');
      await giveByClicks(player, mirror.view as CrimsonView, command as CrimsonCommand);
      mirror.give(command);
    }
    const { outcome, round } = mirror.state;
    await expect(player.endScreen).toContainText(outcome!.reason);
    await expect(player.endScreen.getByRole('heading', { level: 2 })).toHaveText(
      `${name} · round ${round}${{ blue: 'Victory', orange: 'Defeat' }[outcome!.winner!] ?? 'Draw'}`,
    );
  });
}
