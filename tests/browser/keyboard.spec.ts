import { expect } from '@playwright/test';
import { HABITS } from '../ui/access/by-ear.ts';
import { expectAccessible } from './axe.ts';
import { test } from './player.ts';
import { Typist } from './typist.ts';

// Without a graphics card each key's frame costs by the pixel.
test.use({ viewport: { width: 1100, height: 640 } });

async function begin(typist: Typist) {
  await typist.press('Enter');
  await typist.hurry();
  await expect(typist.board).toBeFocused();
}

/** `attack` matches the announcement of an attack by the player's side, with its dice. */
async function playOut(typist: Typist, system: string, attack: RegExp) {
  typist.onForecast = () => expectAccessible(typist.page);
  let heard = await typist.press('k');
  for (let choices = 0; choices < 150 && !typist.over; choices++) heard = await HABITS[system]!(typist, heard);
  await expect(typist.endScreen).toBeVisible();
  expect(typist.onForecast, 'a forecast was up').toBeNull();
  expect(typist.transcript.filter((line) => attack.test(line)).length).toBeGreaterThan(1);
}

test('Crimson Blues is played by keys alone, with its sheets and lists', async ({ page }) => {
  const typist = await Typist.open(page);
  await typist.setUp('Crimson Blues', 'Causeway');
  await expectAccessible(page);
  await begin(typist);

  await typist.press('ArrowLeft');
  await expect(page.getByRole('log', { name: 'Announcements' })).toMatchAriaSnapshot(`
    - log "Announcements":
      - paragraph: /1 west of Cole\\. Square 1, 9\\. Seen by 1 enemy, with cover/
      - paragraph: /You hit Fodor 85% \\(Aimed Fire\\)/
      - paragraph: "Enter: Move, 1 AP."
  `);
  await typist.press('Enter');
  const undone = await typist.press('z');
  expect(undone).toContain('Cole’s turn, 3 AP.');
  expect(undone).not.toContain('Rolled');

  for (const [key, name] of [
    ['?', 'Keys'],
    ['i', 'Cole'],
    ['Escape', 'Paused'],
    ['j', 'Go to'],
  ] as const) {
    await typist.press(key);
    await expect(typist.dialog(name)).toBeVisible();
    await expectAccessible(page);
    if (key === 'j') {
      await expect(page.getByRole('tab', { name: 'Firing' })).toHaveAttribute('aria-selected', 'true');
      await typist.press('ArrowLeft');
      await expect(page.getByRole('option', { name: /^Fodor, 17 east\. No line of sight/ })).toBeFocused();
    }
    await typist.press('Escape');
    await expect(typist.board).toBeFocused();
  }

  // Once round the screen: out of the page at its end, in again at the top bar, and along that by the arrows.
  const stops = await typist.reach(page.locator('.controls'));
  await typist.reach(typist.button('Pause menu'), 'ArrowRight');
  expect(stops + (await typist.reach(typist.board))).toBeLessThan(13);
  await playOut(typist, 'crimson-blues', /^(Cole|Baines|Abbot) (hits|misses) .* Rolled \d+\./);
  await expectAccessible(page);
  await typist.use(typist.button('Watch the replay'));
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(typist.board).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('log', { name: 'Announcements' })).toContainText('Fodor moves');
  await expectAccessible(page);
});

for (const [system, name, scenario, seed, attack] of [
  ['machina-obscura', 'Machina Obscura', 'The Duel', 'tulip', /^Isolde (hits|misses) Voss\. Rolled \d+\./],
  ['machina-vessels', 'Machina Vessels', 'Broadside', 'elm', /^(Kestrel|Resolute) (hits|misses) .* Rolled \d+\./],
  [
    'cyborg-commando',
    'Cyborg Commando',
    'Last Stand',
    'tulip',
    /^(Dunn|Ito|Marsh)\b.* (hits|misses) .*(dice|die|Rolled) \d+/,
  ],
  ['china-bright', 'China Bright', 'Night Market', 'tulip', /^(Fang|King) throws .*dice \d+ \d+/i],
] as const) {
  test(`${name} is played by keys alone`, async ({ page }) => {
    const typist = await Typist.open(page);
    await typist.setUp(name, scenario, { seed });
    await begin(typist);
    await playOut(typist, system, attack);
  });
}

test('nothing is said behind a curtain, and nothing is said again once it lifts', async ({ page }) => {
  const typist = await Typist.open(page);
  await typist.setUp('Machina Obscura', 'The Duel', { opponent: 'Person' });
  const lift = async () => {
    await expect(typist.button(/^Lift the curtain/)).toBeEnabled();
    return typist.press('Enter');
  };
  await typist.press('Enter');
  expect(await lift()).toContain('Steady Aim');
  await typist.press('1');
  await typist.press('Enter');
  await expect(typist.curtain).toBeVisible();
  for (const key of ['k', 'ArrowLeft', 'j']) expect(await typist.press(key)).toBe('');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(page);
  const heard = await lift();
  expect(heard).toContain('Lay cards face down');
  expect(heard).not.toMatch(/Steady Aim: |1 card face down/);
});

test('a lesson is done by keys alone', async ({ page }) => {
  const typist = await Typist.open(page, '#/lessons/the-revolver');
  const coach = page.getByRole('region', { name: 'Lesson', exact: true });
  const readOn = async () => {
    while (await coach.getByRole('button', { name: /^Next/ }).isVisible()) await typist.press('Enter');
  };
  await page.locator('.board[data-square-size]').waitFor();
  await typist.hurry();
  await readOn();
  await typist.moveCursorTo(8, 3);
  expect(await typist.press('Enter')).toMatch(/Rolled \d+/);
  await readOn();
  await typist.moveCursorTo(8, 1);
  await typist.press('Enter');
  expect(await typist.pick()).toContain('Square 8, 3');
  await typist.press('Enter');
  await expect(coach.getByRole('status')).toContainText('Solved!');
});
