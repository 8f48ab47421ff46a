import { expect, type Page } from '@playwright/test';
import type { CrimsonCommand } from '../../src/rules/crimson-blues/commands.ts';
import { legalCommands } from '../../src/rules/engine.ts';
import { Mirror } from './mirror.ts';
import { Player, test } from './player.ts';

test('the worker dies in mid-battle, and the battle ends as it does in Node', async ({ player, page }) => {
  test.slow();
  const mirror = new Mirror('checkpoint', 'browser');
  let workers = 0;
  page.on('worker', () => workers++);
  const started = page.waitForEvent('worker');
  await player.begin('Checkpoint', { players: ['Recruit', 'Recruit'] });
  await expect(page.locator('.log')).not.toBeEmpty();
  const worker = await started;
  // It dies with the next question unanswered.
  await worker.evaluate(() => {
    self.postMessage = () => {
      self.postMessage = () => {};
      reportError(new Error('Out of memory'));
    };
  });
  await player.button('Skip').click();
  mirror.playUntil('nobody', 'recruit');
  await expect(player.endScreen).toContainText(mirror.state.outcome!.reason, { timeout: 240_000 });
  await expect(player.endScreen).toContainText(`round ${mirror.state.round}`);
  expect(workers).toBe(2);
});

/** The colours of a small copy of the board. Null while there is no board, or it is on WebGL. */
function thumbnail(page: Page) {
  return page.evaluate(() => {
    const board = document.querySelector<HTMLCanvasElement>('.board canvas');
    if (!board?.getContext('2d')) return null;
    const c = new OffscreenCanvas(96, 60).getContext('2d')!;
    c.imageSmoothingQuality = 'high';
    c.drawImage(board, 0, 0, 96, 60);
    return c.getImageData(0, 0, 96, 60).data.join();
  });
}

function greatestDifference(a: string | null, b: string | null) {
  if (!a || !b) return Infinity;
  const others = b.split(',');
  return Math.max(...a.split(',').map((value, i) => Math.abs(Number(value) - Number(others[i]))));
}

function loseContextOnEnter() {
  const gl = document.querySelector<HTMLCanvasElement>('.board canvas')!.getContext('webgl')!;
  const lose = () => gl.getExtension('WEBGL_lose_context')!.loseContext();
  addEventListener('keydown', () => requestAnimationFrame(lose), { once: true, capture: true });
}

test('the WebGL context is lost during a move, and the board comes back as on an undisturbed page', async ({
  context,
}) => {
  const { view } = new Mirror('checkpoint', 'browser');
  const [to] = (legalCommands(view) as CrimsonCommand[]).flatMap((one) => (one.type === 'move' ? one.to : []));

  async function pageAfterMove(renderer: 'canvas' | 'webgl') {
    const page = await context.newPage();
    const player = new Player(page);
    await page.setViewportSize({ width: 1024, height: 640 });
    await player.begin('Checkpoint', { players: ['Person', 'Person'], renderer });
    await player.myTurn();
    await player.button('Zoom out').click();
    await player.click(to!);
    await page.mouse.move(0, 0);
    if (renderer === 'webgl') await page.evaluate(loseContextOnEnter);
    await page.keyboard.press('Enter');
    await expect(page.locator('.ap .pips')).toHaveAccessibleName('2 AP left');
    await player.myTurn();
    return page;
  }

  const undisturbed = await pageAfterMove('canvas');
  const recovered = await pageAfterMove('webgl');
  // Textures baked at another zoom differ a little; a missing figure or outline differs by far more.
  await expect
    .poll(async () => greatestDifference(await thumbnail(recovered), await thumbnail(undisturbed)))
    .toBeLessThan(56);
  await expect(recovered.locator('.board canvas')).toHaveCount(1);
});
