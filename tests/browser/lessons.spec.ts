import { expect } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { Learner } from './learner.ts';
import { test } from './player.ts';

const TASKS = {
  'the-revolver': [['8,3*2'], ['8,1*2', '8,3*2']],
  'under-way': [['¾ ahead*2'], ['At the start, to starboard*2', 'gold'], ['¾ ahead*2', '6.5,4.5*2']],
  'skill-checks': [
    ['Hack\\s*\\d+%', 'gold'],
    ['9,2', 'Hack\\s*\\d+%', 'gold'],
  ],
  'the-fall': [
    ['Shove', 'gold'],
    ['4,3', 'Shove', 'gold'],
  ],
};

for (const [lesson, tasks] of Object.entries(TASKS)) {
  test(`the lesson ${lesson} is done by clicks`, async ({ page }) => {
    await (await Learner.open(page, lesson)).finish(tasks);
  });
}

test('a first visit is offered a lesson, which forgives mistakes and is remembered', async ({ page }) => {
  await page.goto('./?renderer=canvas');
  await page.getByRole('link', { name: /^New here/ }).click();
  await expect(page).toHaveURL(/#\/lessons\/first-shot$/);
  const learner = await Learner.at(page);
  const { coach, remark } = learner;

  await learner.readOn();
  await learner.clickThrough(['2,1*2']);
  await expect(remark).toContainText('have another go');
  await learner.clickThrough(['4,3*2']);
  await expect(learner.forecast).toContainText('70%');
  await learner.press('Next');
  await expect(coach).toContainText('The dice are loaded');
  await learner.clickThrough(['9,3*2']);
  await learner.press('Back');
  await expect(page.getByRole('list', { name: 'Log' })).not.toContainText('Aimed Fire');
  await learner.press('Show me');
  await learner.readOn();
  await learner.clickThrough(['Take Cover*2']);
  await learner.press('Skip');
  await learner.readOn();

  await page.reload();
  await learner.ready();
  await expect(coach).toContainText('A wall hides Vik');
  await expect(coach).not.toContainText('The dice are loaded');
  await learner.press('Hint');
  await learner.clickThrough(['End turn']);
  await expect(remark).toContainText(/Not this time.*Hint: Point at a square/);
  await expectAccessible(page);
  await learner.press('Try again');
  // Not the way that Show me would take.
  await learner.clickThrough(['3,6*2', '10,3*2']);
  await expect(remark).toHaveText(/^Solved!(?!.*Hint)/);
  await expect(coach.getByRole('link', { name: 'Next lesson' })).toHaveAttribute('href', '#/lessons/range-bands');

  await page.getByRole('link', { name: 'Leave' }).click();
  await expect(page.getByRole('link', { name: /^Your first shot/ })).toContainText('Done');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Back to the menu' }).click();
  await expect(page.getByRole('button', { name: /^Play/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^New here/ })).toHaveCount(0);
});

test('progress from a newer version is left alone, and a lesson that does not exist is named', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('enfilade-lessons', '{"version":2}'));
  await page.goto('./');
  await page.getByRole('button', { name: 'No lesson, thank you' }).click();
  await expect(page.getByRole('link', { name: /^New here/ })).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem('enfilade-lessons'))).toBe('{"version":2}');
  await page.goto('./#/lessons/juggling');
  await expect(page.getByRole('alert')).toContainText('There is no lesson “juggling”');
  await page.getByRole('link', { name: 'See all the lessons' }).click();
  await expect(page.getByText('stored by a newer Enfilade')).toBeVisible();
});
