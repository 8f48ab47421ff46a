import { expect } from '@playwright/test';
import { unaskedCommand } from '../../src/battle/hand-over.ts';
import type { ChinaView } from '../../src/rules/china-bright/field.ts';
import { percent } from '../../src/ui/format.ts';
import { controlsFor } from '../ui/china-bright/desk.ts';
import { Mirror } from './mirror.ts';
import { test } from './player.ts';

test('Night Market is played by clicks against the computer, and ends as it does in Node', async ({ player, page }) => {
  test.slow();
  const mirror = new Mirror('night-market', 'whole');
  const { controls, view, told } = controlsFor(mirror.view as ChinaView, (command) => mirror.give(command));
  const asked = new Set<string | null>();
  await player.begin('Night Market', { seed: 'whole' });
  await player.setSpeed('Instant');
  while (mirror.playUntil('blue', 'veteran')) {
    view.value = mirror.view as ChinaView;
    const unasked =
      unaskedCommand(view.value, { shared: false, offers: true }) ?? controls.notebook.standingOrder(view.value);
    if (unasked) {
      mirror.give(unasked);
      continue;
    }
    await player.myTurn();
    asked.add(controls.asked.value);
    const [target] = controls.asked.value === 'declare' ? controls.declarer.targetsFor({}) : [];
    if (target) {
      await player.click(target.at);
      controls.pick(target.at);
      await expect(player.forecast).toContainText(percent(controls.declarer.firm.value!.forecast!.actions[0]!.works));
    }
    if (controls.asked.value === 'wound') await page.getByRole('button', { name: /the best$/ }).click();
    else await player.commit.click();
    await controls.commit();
  }
  await expect(player.endScreen).toContainText(mirror.state.outcome!.reason);
  expect(told).toEqual([]);
  expect(asked).toEqual(new Set(['flex', 'declare', 'settle', 'wound', 'trauma']));
});
