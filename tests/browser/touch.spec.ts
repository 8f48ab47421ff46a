import { expect } from '@playwright/test';
import { legalCommands } from '../../src/rules/engine.ts';
import type { MachinaCommand } from '../../src/rules/machina-obscura/commands.ts';
import { figureById, type MachinaView } from '../../src/rules/machina-obscura/field.ts';
import { usefulLeft } from '../../src/ui/machina-obscura/prospects.ts';
import { expectAccessible } from './axe.ts';
import { Finger, SIDEWAYS, UPRIGHT } from './finger.ts';
import { CHORES, copyOf, placeOf } from './machina-clicks.ts';
import { Mirror } from './mirror.ts';
import { test } from './player.ts';

test.use({ viewport: UPRIGHT, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

async function giveByTaps(finger: Finger, view: MachinaView, command: MachinaCommand) {
  if (command.type === 'end-turn') {
    await finger.button(/^End turn/).tap();
    if (usefulLeft(view).length > 0)
      await finger.page.getByRole('dialog').getByRole('button', { name: 'End turn' }).tap();
    return;
  }
  if (command.type === 'place') await finger.tapAll(...command.cards.map((id) => copyOf(finger, id, '.hand')));
  if ('card' in command) await copyOf(finger, command.card, placeOf(view, command)).tap();
  if (Object.hasOwn(CHORES, command.type)) await finger.button(CHORES[command.type as keyof typeof CHORES]).tap();
  const { to, at, target } = command as { to?: never; at?: never; target?: string };
  const square = to ?? at ?? figureById(view, target)?.at;
  if (square) await finger.tapSquare(square);
  await finger.expectFit();
  if (command.type === 'attack' || command.type === 'answer')
    await expect(finger.commit).toContainText(await finger.forecast.locator('.odds strong').innerText());
  // A move is confirmed by a second tap, and all else by the gold button.
  if (command.type === 'move') await finger.tapSquare(square!);
  else await finger.commit.tap();
}

test('The Duel is played by taps on a phone, from the menu to the end screen', async ({ page }) => {
  const finger = new Finger(page);
  const mirror = new Mirror('duel', 'tap');
  await finger.start('Machina Obscura', 'The Duel', 'tap');

  await page.setViewportSize(SIDEWAYS);
  await finger.expectFit();
  await page.setViewportSize(UPRIGHT);
  await finger.expectFit();

  const before = await finger.camera();
  await finger.pinch(100, 160);
  await expect.poll(async () => (await finger.camera()).size).toBeGreaterThan(before.size * 1.2);
  const closer = await finger.camera();
  await finger.drag({ x: -80, y: 0 });
  await expect.poll(async () => (await finger.camera()).origin.x).toBeCloseTo(closer.origin.x - 80, -1);
  await finger.tapAll(finger.button('Board tools'), finger.button('Fit the map'));
  await finger.expectFit();
  await expectAccessible(page);
  await finger.button('Board tools').tap();

  while (mirror.playUntil('blue', 'veteran')) {
    const [only, ...others] = legalCommands(mirror.view);
    const command = others.length > 0 ? mirror.advice('veteran') : only!;
    if (others.length > 0) {
      await finger.myTurn();
      await giveByTaps(finger, mirror.view as MachinaView, command as MachinaCommand);
    }
    mirror.give(command);
  }
  await expect(finger.endScreen).toContainText(mirror.state.outcome!.reason);
  expect(await finger.endScreen.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

/** How each of the other systems gets from its first choice to its fullest bottom bar. */
const OPENINGS: Record<string, [scenario: string, open: (finger: Finger) => Promise<void>]> = {
  'Crimson Blues': [
    'Checkpoint',
    async (finger) => {
      const [tip, cover] = [finger.page.locator('.touch-tip'), finger.button(/^Take Cover/)];
      const { x, y } = (await cover.boundingBox())!;
      await finger.stroke([[{ x: x + 20, y: y + 20 }]], () => expect(tip).toContainText('It lasts until you move'));
      await expect(cover).toHaveAttribute('aria-pressed', 'false');
      await cover.tap();
      await expect(finger.commit).toContainText('Take Cover');
      await expect(tip).toBeHidden();
      await finger.button('Cancel the choice').tap();
      await expect(finger.commit).toContainText('Pick a square');
    },
  ],

  'Machina Vessels': [
    'Broadside',
    async (finger) => {
      await finger.button('¾ ahead').tap();
      await expect(finger.commit).toContainText('¾ ahead');
      for (let choices = 0; choices < 3; choices++) await finger.commit.tap();
      await finger.button('Halfway, to port').tap();
      await expect(finger.page.getByRole('group', { name: 'The helm' })).toContainText('Halfway15° port');
    },
  ],
  'Cyborg Commando': [
    'Landing Site',
    async (finger) => {
      await finger.tapAll(finger.button(/^Finger laser/), finger.button('Timeline'));
      await finger.tapAll(finger.button('Take back Finger laser in phase 1'), finger.button('Timeline'));
      await expect(finger.page.locator('.glance > span .icon')).toHaveCount(1);
    },
  ],
  'China Bright': [
    'Night Market',
    async (finger) => {
      await finger.commit.tap();
      await expect(finger.commit).toContainText('Declare');
    },
  ],
};

for (const [system, [scenario, open]] of Object.entries(OPENINGS)) {
  test(`${system} fits a phone either way up`, async ({ page }) => {
    const finger = new Finger(page);
    await finger.start(system, scenario, 'a');
    await finger.expectFit();
    await page.setViewportSize(SIDEWAYS);
    await finger.expectFit();
    await open(finger);
    await finger.expectFit();
    await page.setViewportSize(UPRIGHT);
    await finger.expectFit();
  });
}
