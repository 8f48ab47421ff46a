import { expect } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { test } from './player.ts';

test('Elite says why, a hint can be taken, and the review opens the replay at a mistake', async ({ player, page }) => {
  await player.begin('Checkpoint', { players: ['Person', 'Elite'] });
  await player.setSpeed('Instant');
  await player.myTurn();
  const log = page.getByRole('list', { name: 'Log' });

  await player.button('Hint').click();
  const hint = page.getByRole('region', { name: 'Hint' });
  const name = await hint.locator('.suggestion b').innerText();
  await expectAccessible(page);
  await player.button(/^Take the hint/).click();
  await expect(log).toContainText(new RegExp(`${name} (moves|sprints)`));
  await expect(hint).toBeHidden();

  // To stand idle is a mistake.
  for (let turn = 0; turn < 2; turn++) {
    await player.myTurn();
    await page.keyboard.press('e');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^End turn/ })
      .click();
  }
  await player.myTurn();
  const remark = await log.locator('.remark').last().innerText();
  expect(remark).toMatch(/^\w+ [a-z]+/);

  await player.button('Pause menu').click();
  await player.button('Concede').click();
  await player.button(/^Concede/).click();
  await player.button('Were the dice fair?').click();
  await expect(player.endScreen).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press('?');
  await expect(page.getByText('Close the dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(player.button('Were the dice fair?')).toBeFocused();
  await player.button('Review my decisions').click();
  const review = page.getByRole('dialog', { name: 'Review' });
  await review.getByRole('button', { name: 'Watch' }).first().click();
  await expect(page.getByRole('region', { name: 'The decision' })).toContainText(/ends the turn.*Better/);
  await page.keyboard.press('End');
  await expect(log.locator('.remark').last()).toHaveText(remark);
  await player.button('Back to the review').click();
  await expect(review).toContainText('less chance of winning');
  await expectAccessible(page);
});
