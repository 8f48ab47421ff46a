import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { test } from './player.ts';

test('a character of one’s own is kept, goes along to another map, and takes the field', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?renderer=canvas');
  await player.button('Quick skirmish').click();
  const skirmish = page.getByRole('dialog', { name: 'Quick skirmish' });
  const builder = page.getByRole('dialog', { name: /^Forces of/ });
  const line = (name: string) => builder.getByRole('textbox', { name, exact: true });
  await player
    .button(/^Change the forces/)
    .first()
    .click();

  await builder.getByRole('radio', { name: 'Your own' }).check();
  await player.button('New character').click();
  await line('Name').fill('Doc Holt');
  await line('Strength').fill('99');
  await expect(line('Strength')).toHaveAccessibleDescription('Strength must be a whole number from 2 to 40.');
  await line('Strength').fill('17');
  await expect(builder.getByRole('region', { name: 'Derived values' })).toContainText('HP51');
  await line('Threat').fill('40');
  await player.button('Save character').click();
  await player.button('Add Doc Holt, 40 Threat').click();
  await expect(builder.getByText(/\d+ over budget/)).toBeVisible();
  await builder.getByRole('button', { name: /^Doc Holt/ }).click();
  await line('Name').fill('Old Doc');
  await builder.getByRole('combobox', { name: 'Weapon 1' }).selectOption('Assault rifle');

  await builder.getByRole('radio', { name: 'Your own' }).check();
  const download = page.waitForEvent('download');
  await player.button('Export').click();
  const exported = await (await download).path();
  expect(await page.evaluate(() => localStorage.getItem('enfilade-library'))).toBe(readFileSync(exported, 'utf8'));
  await player.button('Delete Doc Holt').click();
  await player.button('Delete Doc Holt for good').click();
  await builder.locator('input[type=file]').setInputFiles(exported);
  await expect(builder.getByRole('status')).toContainText('Imported 1 new item');
  await player.button('Done').click();

  await expectAccessible(page);
  const seed = await skirmish.getByLabel('Seed').inputValue();
  await player.button('Another').click();
  await expect(skirmish.getByLabel('Seed')).not.toHaveValue(seed);
  await skirmish.getByRole('button', { name: 'Start battle' }).click();
  await expect(page.getByRole('dialog').filter({ has: player.button('Begin') })).toContainText('Old Doc');

  await player.button('Begin').click();
  await player.button('Pause menu').click();
  await player.button('Concede').click();
  await page.getByRole('dialog', { name: 'Concede?' }).getByRole('button', { name: 'Concede' }).click();
  await player.button('Another skirmish').click();
  await expect(skirmish.getByText('Forces that you changed go along')).toBeVisible();
});
