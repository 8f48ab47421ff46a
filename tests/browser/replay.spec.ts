import { expect } from '@playwright/test';
import { decide } from '../../src/ai/decide.ts';
import { beginRecord, Recording } from '../../src/battle/recording.ts';
import { take } from '../../src/battle/taking.ts';
import { fragmentFor } from '../../src/formats/record-link.ts';
import type { CrimsonCommand } from '../../src/rules/crimson-blues/commands.ts';
import type { CrimsonView } from '../../src/rules/crimson-blues/field.ts';
import { legalCommands, sideToAct, viewFor } from '../../src/rules/engine.ts';
import { setupFor } from '../battle/run.ts';
import { expectAccessible } from './axe.ts';
import { giveByClicks } from './crimson-clicks.ts';
import { Mirror } from './mirror.ts';
import { test } from './player.ts';

test('a move is undone and redone', async ({ player, page }) => {
  const mirror = new Mirror('checkpoint', 'undo');
  mirror.playUntil('blue', 'veteran');
  await player.begin('Checkpoint', { seed: 'undo' });
  await player.setSpeed('Instant');
  await player.myTurn();
  const ap = page.locator('footer .ap .pips');
  const before = (await ap.getAttribute('aria-label'))!;
  const move = legalCommands(mirror.view).find(({ type }) => type === 'move') as CrimsonCommand;
  await giveByClicks(player, mirror.view as CrimsonView, move);
  await expect(ap).not.toHaveAttribute('aria-label', before);
  await player.myTurn();
  await player.button('Undo').click();
  await expect(ap).toHaveAttribute('aria-label', before);
  await page.keyboard.press('z');
  await expect(page.locator('.notice')).toContainText('No undo.');
  await page.keyboard.press('y');
  await expect(ap).not.toHaveAttribute('aria-label', before);
});

test('the replay of an unfinished battle between people shows nothing until it knows who is watching', async ({
  player,
  page,
}) => {
  const recording = new Recording(beginRecord(setupFor('duel', ['person', 'person'])));
  recording.add(take(recording.state, legalCommands(viewFor(recording.state, 'blue'))[0]!));
  await page.goto(`./?renderer=canvas${fragmentFor(recording.record)}`);
  await expect(page.getByRole('dialog', { name: 'Who is watching?' })).toBeVisible();
  await expect(page.locator('.hand')).toHaveCount(0);
  await player.button(`Watch as ${recording.state.sides[1]!.name}`).click();
  await expect(page.locator('.hand')).toBeVisible();
  await expect(page.getByRole('option')).toHaveText([`As ${recording.state.sides[1]!.name} saw it`]);
});

test('a replay is scrubbed from a side’s view, and played on from as a practice battle', async ({ player, page }) => {
  const recording = new Recording(beginRecord(setupFor('ambush', ['person', 'veteran'])));
  for (let side; (side = sideToAct(recording.state));) {
    recording.add(take(recording.state, decide(viewFor(recording.state, side), 'veteran', `${recording.length}`)));
  }
  const { opening } = recording.record;
  const surprised = opening.state.sides
    .map(({ id }) => viewFor(opening.state, id) as CrimsonView)
    .find(({ unseen }) => unseen.length > 0)!;
  const hidden = page.locator('.initiative').getByRole('button', { name: surprised.unseen[0]!.name });
  await page.goto(`./?renderer=canvas${fragmentFor(recording.record)}`);
  await expect(hidden).toBeVisible();
  await page
    .getByRole('combobox', { name: 'Whose view' })
    .selectOption({ index: 1 + opening.state.sides.findIndex(({ id }) => id === surprised.side) });
  await expect(hidden).toHaveCount(0);

  const log = page.getByRole('list', { name: 'Log' });
  await page.getByRole('slider', { name: 'Moment' }).press('End');
  await expect(log).toContainText(recording.state.outcome!.reason);
  await expect(player.button('Play on from here')).toBeDisabled();
  await player.button('Step back').click();
  await expect(log).not.toContainText(recording.state.outcome!.reason);
  await player.button('Play').click();
  await expect(log).toContainText(recording.state.outcome!.reason);

  await player.button('Replay menu').click();
  await player.button('Report').click();
  await expectAccessible(page);
  await page
    .getByRole('button', { name: /^Watch/ })
    .first()
    .click();
  await expect(log).not.toContainText(recording.state.outcome!.reason);

  await page.keyboard.press('Home');
  await player.button('Play on from here').click();
  await expect(page.locator('.rewinding')).toContainText('Practice');
  await player.setSpeed('Instant');
  await player.myTurn();
  await page.reload();
  await expect(player.button(/^Continue/)).toContainText('Practice');
});
