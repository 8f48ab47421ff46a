// Takes a lesson with the mouse, doing what its words say.
import { expect, type Page } from '@playwright/test';
import { Player } from './player.ts';

/** `4,3` is a square, `gold` the button that commits, and anything else the start of a button's name. `*2` is twice. */
type Click = string;

export class Learner extends Player {
  readonly coach = this.page.getByRole('region', { name: 'Lesson', exact: true });
  readonly remark = this.coach.getByRole('status');

  static async open(page: Page, lesson: string) {
    await page.goto(`./?renderer=canvas#/lessons/${lesson}`);
    return Learner.at(page);
  }

  /** In the lesson that is up, with nothing animated. */
  static async at(page: Page) {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const learner = new Learner(page);
    await learner.ready();
    while (!(await learner.button('Speed: Instant').isVisible())) await learner.button(/^Speed/).click();
    return learner;
  }

  async ready() {
    await this.page.locator('.tutoring[data-waiting=true] .board[data-square-size]').waitFor();
  }

  async press(name: string) {
    await this.coach.getByRole('button', { name, exact: true }).click();
    await this.ready();
  }

  /** Presses Next until there is something to do. */
  async readOn() {
    while (await this.coach.getByRole('button', { name: 'Next' }).isVisible()) await this.press('Next');
  }

  async clickThrough(clicks: readonly Click[]) {
    for (const click of clicks.flatMap((one) => (one.endsWith('*2') ? Array<Click>(2).fill(one.slice(0, -2)) : one))) {
      const [x, y] = click.split(',').map(Number);
      const controls = this.page.locator('.tutoring > :is(main, footer, aside)');
      if (click === 'gold') await this.commit.click();
      else if (Number.isFinite(y) && Number.isFinite(x)) await this.click({ x: x!, y: y! });
      else
        await controls
          .getByRole('button', { name: new RegExp(`^${click}`) })
          .first()
          .click();
      await this.ready();
    }
  }

  /** Does each task in turn. The last is the puzzle. */
  async finish(tasks: readonly (readonly Click[])[]) {
    for (const clicks of tasks) {
      await this.readOn();
      await expect(this.remark).toBeEmpty();
      await this.clickThrough(clicks);
    }
    await expect(this.remark).toContainText('Solved!');
  }
}
