// Makes the README's row of phones from the built game: `npm run screenshots`.
import { expect } from '@playwright/test';
import { Finger, UPRIGHT } from '../tests/browser/finger.ts';
import { test } from '../tests/browser/player.ts';

/** A battle of each system, and the keys that lead from its first choice to something worth seeing. */
const SCENES = [
  ['Crimson Blues', 'Checkpoint', ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowUp']],
  ['Machina Obscura', 'The Duel', []],
  ['Machina Vessels', 'Broadside', ['Enter']],
  ['Cyborg Commando', 'Landing Site', ['1', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown']],
  ['China Bright', 'Night Market', ['Enter', 't']],
] as const;
const GAP = 16;

test.use({ viewport: UPRIGHT, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

test('each system on a phone', async ({ page, browser }) => {
  const finger = new Finger(page);
  const shots: string[] = [];
  for (const [system, scenario, keys] of SCENES) {
    await page.goto('about:blank');
    await finger.start(system, scenario, 'picture');
    for (const key of keys) {
      await page.keyboard.press(key);
      await finger.myTurn();
    }
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await finger.expectFit();
    shots.push((await page.screenshot({ animations: 'disabled' })).toString('base64'));
  }
  const viewport = { width: shots.length * (UPRIGHT.width + GAP) + GAP, height: UPRIGHT.height + 2 * GAP };
  const row = await browser.newPage({ viewport, isMobile: false });
  const phones = shots.map((shot) => `<img style="border-radius:14px" src="data:image/png;base64,${shot}">`);
  await row.setContent(`<body style="display:flex;gap:${GAP}px;margin:${GAP}px;background:#39424e">${phones.join('')}`);
  await expect(row.locator('img')).toHaveCount(SCENES.length);
  await row.screenshot({ path: 'docs/pictures/phones.jpg', quality: 85 });
});
