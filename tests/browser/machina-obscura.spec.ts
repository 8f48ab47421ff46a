import { expect } from '@playwright/test';
import { legalCommands, viewFor } from '../../src/rules/engine.ts';
import type { MachinaCommand } from '../../src/rules/machina-obscura/commands.ts';
import { CARDS } from '../../src/rules/machina-obscura/content.ts';
import { knownCards } from '../../src/rules/machina-obscura/core/card-table.ts';
import type { MachinaState, MachinaView } from '../../src/rules/machina-obscura/field.ts';
import { giveCardsByClicks } from './machina-clicks.ts';
import { Mirror } from './mirror.ts';
import { type Player, test } from './player.ts';

test('The Workshop is played by clicks against the computer, and ends as it does in Node', async ({ player }) => {
  test.slow();
  const mirror = new Mirror('workshop', 'whole');
  await player.begin('The Workshop', { seed: 'whole' });
  await player.setSpeed('Instant');
  await player.button('Zoom out').click();
  while (mirror.playUntil('blue', 'veteran')) {
    const [only, ...others] = legalCommands(mirror.view);
    const command = others.length > 0 ? mirror.advice('veteran') : only!;
    // A choice with one option makes itself.
    if (others.length > 0) {
      await player.myTurn();
      await giveCardsByClicks(player, mirror.view as MachinaView, command as MachinaCommand);
    }
    mirror.give(command);
  }
  await expect(player.endScreen).toContainText(mirror.state.outcome!.reason);
});

/** The cards of these sides whose faces the page holds anywhere, though no copy of them has ever been shown. */
async function secretsOnPage({ page }: Player, state: MachinaState, sides: string[], reader?: string) {
  const cardsOf = (side?: string) =>
    state.cards.seats
      .filter((seat) => seat.side === side)
      .flatMap(({ hand, placed }) => knownCards([...hand, ...placed]));
  const spied = reader
    ? (viewFor(state, reader) as MachinaView).cards.seats.flatMap(({ placed }) => knownCards(placed))
    : [];
  const open = [...state.cards.used, ...cardsOf(reader), ...spied];
  const text = (await page.locator('body').innerHTML()) + (await page.locator('body').ariaSnapshot());
  return sides
    .flatMap(cardsOf)
    .filter((id) => !open.includes(id) && (text.includes(CARDS[id]!.name) || text.includes(`"${id}"`)));
}

test('two people play The Duel to the end, and no secret card is ever in the page', async ({ player, page }) => {
  test.slow();
  const mirror = new Mirror('duel', 'hotseat');
  await player.begin('The Duel', { seed: 'hotseat', players: ['Person', 'Person'], names: ['Ada', 'Basil'] });
  await player.setSpeed('Instant');
  const seen = { curtains: 0, veils: 0, ownCards: 0 };
  while (!mirror.state.outcome) {
    const [state, view] = [mirror.state as MachinaState, mirror.view as MachinaView];
    const other = view.side === 'blue' ? 'orange' : 'blue';
    await player.myTurn();
    if (await player.curtain.isVisible()) {
      seen.curtains++;
      await expect(player.curtain).toContainText(view.side === 'blue' ? 'Ada' : 'Basil');
      const html = await page.locator('body').innerHTML();
      expect(Object.values(CARDS).filter(({ name }) => html.includes(name))).toEqual([]);
      await player.lift();
      await expect(page.locator('.hand')).toBeVisible();
    }
    const command = mirror.advice('veteran') as MachinaCommand;
    if (await page.locator('.hand.veiled').isVisible()) {
      seen.veils++;
      expect(await secretsOnPage(player, state, ['blue', 'orange'])).toEqual([]);
      if (command.type !== 'pass') await player.button(/^Show .* cards/).click();
    }
    expect(await secretsOnPage(player, state, [other], view.side)).toEqual([]);
    seen.ownCards += (await secretsOnPage(player, state, [view.side])).length;
    await giveCardsByClicks(player, view, command);
    mirror.give(command);
  }
  await expect(player.endScreen).toContainText(mirror.state.outcome.reason);
  // The last count shows that the search does find a card when it is there.
  expect(Object.values(seen).map((count) => count > 2)).toEqual([true, true, true]);
});
