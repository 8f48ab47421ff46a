import { afterEach, expect, test } from 'vitest';
import type { Square } from '../../../src/rules/board/square.ts';
import { changeSettings } from '../../../src/ui/settings/store.ts';
import { listenTo } from './listener.ts';

type Listener = Awaited<ReturnType<typeof listenTo>>;

/** Where the first entry of the list would put the cursor. */
async function squareOf({ hud, hear, list, press }: Listener, title: string) {
  await hear(() => list(title)[0]!.choose());
  const square = hud.reader.cursor.value!;
  await press('Escape');
  return square;
}

/** Each leads to a choice, and to a square on which two clicks give an order. */
const CHOICES: Record<string, (listener: Listener) => Promise<Square>> = {
  causeway: (listener) => squareOf(listener, 'Cover'),
  async duel(listener) {
    await listener.press('Enter');
    return squareOf(listener, 'Cover');
  },
  async broadside({ press }) {
    for (let i = 0; i < 3; i++) await press('Enter');
    return { x: 14, y: 14 };
  },
  async 'last-stand'(listener) {
    await listener.press('1');
    await listener.press('p');
    let heard = await listener.press('e');
    for (let i = 0; i < 10 && !heard.includes('G forgoes it'); i++) heard = await listener.press('.');
    return squareOf(listener, 'Targets');
  },
  async 'night-market'(listener) {
    await listener.press('Enter');
    return squareOf(listener, 'Targets');
  },
};

afterEach(() => changeSettings({ confirmClicks: true }));

async function clicksToOrder(id: string, confirmClicks: boolean, byMouse: boolean) {
  const listener = await listenTo(id);
  const square = await CHOICES[id]!(listener);
  const given = listener.battle.record.steps.length;
  changeSettings({ confirmClicks });
  for (const clicks of [1, 2]) {
    await listener.hear(() => listener.hud.input.pick(square, byMouse));
    if (listener.battle.record.steps.length > given) return clicks;
  }
  return null;
}

test.each(Object.keys(CHOICES))('%s: only a mouse, and only when set so, orders in one click', async (id) => {
  expect(await clicksToOrder(id, true, true)).toBe(2);
  expect(await clicksToOrder(id, false, false)).toBe(2);
  expect(await clicksToOrder(id, false, true)).toBe(1);
});
