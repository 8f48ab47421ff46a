// The board under real touch events, on a phone.
import { expect, type Page } from '@playwright/test';
import { test } from './player.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

type Point = { x: number; y: number };

function cameraOf(page: Page) {
  return page.locator('.board').evaluate((board: HTMLElement) => {
    const { left, top, width, height } = board.getBoundingClientRect();
    const { originX, originY, squareSize } = board.dataset;
    const middle = { x: left + width / 2, y: top + height / 2 };
    return { x: left + Number(originX), y: top + Number(originY), size: Number(squareSize), middle };
  });
}

/** Each argument holds where the fingers are at one moment. */
async function fingersOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return async (...moments: Point[][]) => {
    for (const [i, touchPoints] of moments.entries())
      await devtools.send('Input.dispatchTouchEvent', { type: i === 0 ? 'touchStart' : 'touchMove', touchPoints });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
}

test('a finger pans, pinches, previews with a wobbly tap and confirms with another', async ({ page, player }) => {
  await player.begin('Checkpoint', { players: ['Person', 'Person'] });
  await player.myTurn();
  const touch = await fingersOn(page);
  const opened = await cameraOf(page);
  const by = (dx: number, dy = 0) => ({ x: opened.middle.x + dx, y: opened.middle.y + dy });
  expect(opened.size).toBeGreaterThanOrEqual(44);

  // The figure is in the middle, and the finger slides over the edge of the square beside it.
  const undo = player.button(/^Undo/);
  await touch([by(0, 55)], [by(0, 69)]);
  await expect(player.commit).toBeEnabled();
  await expect(undo).toBeDisabled();
  expect(await cameraOf(page)).toEqual(opened);
  await touch([by(0, 50)]);
  await expect(undo).toBeEnabled();

  const before = await cameraOf(page);
  await touch([by(0)], [by(0, -30)], [by(0, -60)]);
  await expect.poll(async () => (await cameraOf(page)).y).toBe(before.y - 60);
  await touch([by(-40), by(40)], [by(-60), by(60)], [by(-80), by(80)]);
  await expect.poll(async () => Math.round((await cameraOf(page)).size)).toBe(before.size * 2);
  expect(await page.evaluate(() => [scrollY, visualViewport!.scale])).toEqual([0, 1]);
  await expect(player.commit).toBeDisabled();
});
