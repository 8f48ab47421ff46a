import { expect } from '@playwright/test';
import { signal } from '@preact/signals';
import { type CyborgView, standingAllies } from '../../src/rules/cyborg-commando/field.ts';
import { bestAim } from '../../src/ui/cyborg-commando/planning/aiming.ts';
import { Notebook } from '../../src/ui/cyborg-commando/planning/notebook.ts';
import {
  attackOf,
  choiceIn,
  standingAim,
  standingOrder,
} from '../../src/ui/cyborg-commando/planning/standing-orders.ts';
import { Mirror } from './mirror.ts';
import { test } from './player.ts';

/** Each turn's squares for the two commandos. After the last, they stand. */
const ROUTES = [
  [
    { x: 4, y: 5 },
    { x: 7, y: 10 },
  ],
  [
    { x: 9, y: 7 },
    { x: 9, y: 8 },
  ],
];

test('Landing Site is played to the end with at most 12 clicks a turn, and ends as it does in Node', async ({
  player,
  page,
}) => {
  test.slow();
  const mirror = new Mirror('landing-site', 'whole');
  const onScreen = signal(mirror.view as CyborgView);
  const notebook = new Notebook(onScreen);
  await player.begin('Landing Site', { seed: 'whole' });
  await player.setSpeed('Instant');
  await page.evaluate(() => addEventListener('pointerdown', () => (document.body.dataset.clicks += '.'), true));
  const clicksByTurn: number[] = [];
  const clicks = () => page.evaluate(() => document.body.dataset.clicks?.split('.').length ?? 1);

  async function planTurn(view: CyborgView) {
    if (view.round > 1) {
      await player.button('Same as last turn').click();
      notebook.repeatLastTurn();
    }
    for (const [i, { id, at }] of standingAllies(view, 'blue').entries()) {
      const to = ROUTES[view.round - 1]?.[i];
      if (!to) continue;
      if (!(await page.locator('.initiative .now').innerText()).toLowerCase().includes(id)) await player.click(at);
      for (const { weapon } of view.round === 1 ? view.figures[i]!.arms.slice(0, 2) : []) {
        await page.getByRole('navigation', { name: 'Actions' }).getByRole('button', { name: weapon.name }).click();
        notebook.wish(id, weapon.id);
      }
      await player.click(to);
      notebook.setDestination(id, to);
    }
  }

  while (mirror.playUntil('blue', 'veteran')) {
    const view = (onScreen.value = mirror.view as CyborgView);
    const order = standingOrder(view, notebook.page);
    if (order) {
      mirror.give(order);
      continue;
    }
    await player.myTurn();
    const choice = choiceIn(view, notebook.page);
    if (choice) {
      const aim = standingAim(choice, notebook.page) ?? bestAim(view, choice.aims)!;
      await expect(player.forecast.locator('.times-table :is(.hit, .doubles)')).toHaveCount(
        Math.round(100 * aim.forecast.chance),
      );
      notebook.keepAim(choice.fighter.id, aim.shot.target.id);
      mirror.give(attackOf(aim));
    } else {
      if (view.step === 'announce') {
        clicksByTurn.push(await clicks());
        await planTurn(view);
      }
      notebook.seal();
    }
    await player.commit.click();
  }
  await expect(player.endScreen).toContainText(mirror.state.outcome!.reason);
  const counts = [...clicksByTurn.slice(1), await clicks()].map((total, turn) => total - clicksByTurn[turn]!);
  expect(counts.length).toBeGreaterThan(2);
  expect(Math.max(...counts), `Clicks in each turn: ${counts.join(', ')}`).toBeLessThanOrEqual(12);
});
