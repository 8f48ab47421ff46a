import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { beginRecord } from '../../src/battle/recording.ts';
import { fragmentFor } from '../../src/formats/record-link.ts';
import { exactPercent } from '../../src/lab/chart.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { percent } from '../../src/ui/format.ts';
import { enfiladeJson } from '../cli/enfilade.ts';
import { skirmish } from '../formats/skirmish.ts';
import { expectAccessible } from './axe.ts';
import { type Player, test } from './player.ts';

type AttackOdds = Record<'hit' | 'mean' | 'critical', number> & { distribution: Record<string, number> };

const TARGET = { x: 6, y: 1 };
const MAP = { terrain: ['.......', '.....c.', '.......'] };

/** A person's figure faces the computer's, which stands behind a crate. */
async function duel(player: Player, system: string, own: object, other: object) {
  const sides = [
    [own, [0, 1]],
    [other, [TARGET.x, TARGET.y]],
  ].map(([figure, at], i) => ({
    id: `side-${i}`,
    name: `Side ${i}`,
    figures: [{ id: `figure-${i}`, name: `Figure ${i}`, at, ...figure }],
  }));
  const file = skirmish([], { system, map: MAP, sides });
  const record = beginRecord({ scenario: checkScenario(file), file, seed: 'lab', players: ['person', 'recruit'] });
  await player.page.goto(`./?renderer=canvas${fragmentFor(record)}`);
  await player.button('Begin').click();
  await player.myTurn();
}

const headline = (page: Page) => page.locator('.lab-headline strong');
const result = (page: Page, name: string) => page.getByRole('row', { name }).getByRole('cell').last();

test('a forecast, the lab and the command line have the same numbers', async ({ player, page }) => {
  await duel(
    player,
    'crimson-blues',
    { creature: 'rifleman', attributes: { dex: 40, per: 2, int: 2 } },
    { creature: 'rifleman', attributes: { dex: 2, per: 2, int: 2 } },
  );
  await player.click(TARGET);
  const forecast = await player.forecast.innerText();
  await player.forecast.getByRole('link', { name: 'Open in the odds lab' }).click();

  const [, , system, roll, ...keys] = (await page.locator('.lab-command code').innerText()).split(' ');
  const { hit, mean, critical, distribution } = await enfiladeJson<AttackOdds>('odds', system!, roll!, ...keys);
  for (const words of [percent(hit), `expect ${mean.toFixed(1)}`, `Critical Hit ${percent(critical)}`])
    expect(forecast).toContain(words);
  await expect(headline(page)).toHaveText(exactPercent(hit));
  await expect(result(page, 'Mean damage')).toHaveText(mean.toFixed(2));
  await expect(result(page, 'Chance of a Critical Hit')).toHaveText(exactPercent(critical));
  const plot = page.getByRole('region', { name: 'Distribution' });
  const [csv] = await Promise.all([
    page.waitForEvent('download'),
    plot.getByRole('button', { name: 'Save as CSV' }).click(),
  ]);
  const rows = (await readFile(await csv.path(), 'utf8')).trim().split('\r\n').slice(1);
  for (const [value, chance] of rows.map((row) => row.split(',')))
    expect(Number(chance)).toBeCloseTo(distribution[value!] ?? 0, 12);

  // Dragging amends the address, and a change of system is a step of its own.
  await player.button('Pin this set-up to compare').click();
  await page.getByRole('slider', { name: 'Range in squares' }).fill('30');
  await expect(page).toHaveURL(/range=30.*pin\.range=6/);
  await player.button('Roll it 1,000 times').click();
  await expect(plot.getByRole('columnheader')).toHaveText([/Damage/, 'Exact', 'Pinned', '1,000 rolls']);
  await expectAccessible(page);
  const [svg] = await Promise.all([
    page.waitForEvent('download'),
    plot.getByRole('button', { name: 'Save as SVG' }).click(),
  ]);
  const picture = await readFile(await svg.path(), 'utf8');
  expect(picture).toMatch(/<svg[^>]*xmlns=[^]*Range in squares: 30/);
  expect(picture).not.toContain('var(');
  // Out of range there is no roll, and the pin is still plotted.
  const range = page.getByRole('textbox', { name: 'Range in squares' });
  await range.fill('60');
  await expect(plot.getByRole('columnheader')).toHaveText([/Damage/, 'Pinned']);
  await range.fill('30');
  await page.getByRole('link', { name: 'What a +1 is worth' }).click();
  await expect(page.locator('.mechanic svg')).toHaveCount(4);
  await page.goBack();
  await expect(range).toHaveValue('30');
  await page.goBack();
  await expect.poll(() => player.forecast.innerText()).toBe(forecast);
  await page.keyboard.press('o');
  await expect(headline(page)).toHaveText(exactPercent(hit));
});

test('20d20 is plotted, and absurd dice are refused with the limit', async ({ page }) => {
  await page.goto('./#/lab/1/dice/total');
  const dice = page.getByRole('textbox', { name: 'Dice' });
  await dice.fill('20d20');
  await expect(headline(page)).toHaveText('210.00');
  await expect(page.locator('.plot-picture [aria-label=rect] rect').nth(100)).toBeVisible();
  await expect(page).toHaveURL(/dice=20d20$/);
  await dice.fill('9999d9999');
  await expect(page.getByRole('alert')).toContainText('the limit is 100');
  await expect(headline(page)).toHaveText('210.00');
  await page.goto('./#/lab/1/dice/total?dice=9999d9999');
  await expect(page.getByRole('alert')).toContainText(
    'The link is not valid: dice: "9999d9999" has too many dice: the limit is 100',
  );
});
