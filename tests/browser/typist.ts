// A person with no mouse, who goes by what the page announces.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Ears } from '../ui/access/by-ear.ts';
import { Player } from './player.ts';

export class Typist extends Player implements Ears {
  readonly board = this.page.getByRole('application', { name: 'The battlefield' });
  readonly transcript: string[] = [];
  over = false;
  /** Called once, the first time that Enter would make an attack. */
  onForecast: (() => Promise<void>) | null = null;

  static async open(page: Page, address = '') {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`./?renderer=canvas${address}`);
    return new Typist(page);
  }

  dialog(name: string) {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  /** Presses the key until the focus is on, or in, the target. Returns how many presses that took. */
  async reach(target: Locator, key = 'Tab') {
    const element = await target.elementHandle();
    for (let presses = 0; presses < 40; presses++) {
      if (await element.evaluate((node) => node.contains(document.activeElement))) return presses;
      await this.page.keyboard.press(key);
    }
    throw new Error(`${key} does not lead to ${target.toString()}.`);
  }

  async use(control: Locator) {
    await this.reach(control);
    await this.page.keyboard.press('Enter');
  }

  private async check(radio: Locator) {
    const group = await radio.getAttribute('name');
    await this.reach(this.page.locator(`input[name="${group}"]:checked`));
    await this.reach(radio, 'ArrowDown');
  }

  /** From the title screen to the briefing. */
  async setUp(system: string, scenario: string, { opponent = 'Recruit', seed = 'tulip' } = {}) {
    const radio = (name: string | RegExp) => this.page.getByRole('radio', { name, exact: typeof name === 'string' });
    await this.use(this.page.getByRole('link', { name: 'Choose a battle' }));
    await this.check(radio(system));
    await this.check(radio(new RegExp(`^${scenario}`)));
    await this.check(this.page.locator('.side-picker').nth(1).getByRole('radio', { name: opponent }));
    await this.reach(this.page.getByPlaceholder('Random'));
    await this.page.keyboard.type(seed);
    await this.use(this.button('Start battle'));
    await expect(this.button('Begin')).toBeFocused();
  }

  async hurry() {
    const instant = this.button('Speed: Instant').first();
    while (!(await instant.isVisible())) await this.page.keyboard.press('s');
  }

  /** Waits until the battle does, or a dialog is up, and reads the live region. */
  private listen() {
    return this.page.evaluate(async () => {
      const dialog = () => document.querySelector('dialog[open]')?.ariaLabel ?? null;
      for (let calm = 0; calm < 3;) {
        await new Promise((resolve) => setTimeout(resolve));
        calm = dialog() || document.querySelector('.battle[data-waiting=true]') ? calm + 1 : 0;
      }
      const lines = [...document.querySelectorAll('[aria-label=Announcements] p')].map((line) => line.textContent);
      return { lines, dialog: dialog(), lost: document.activeElement === document.body };
    });
  }

  async press(key: string): Promise<string> {
    if (this.over) return '';
    await this.page.keyboard.press(key);
    const { lines, dialog, lost } = await this.listen();
    if (lost) throw new Error(`The focus was lost after ${key}.`);
    this.transcript.push(...lines);
    this.over = dialog === 'The battle is over';
    if (dialog?.endsWith('?')) return this.press('Enter');
    const { onForecast } = this;
    if (onForecast && lines.some((line) => /^Enter: .*\d%/.test(line))) {
      this.onForecast = null;
      await onForecast();
    }
    return lines.join(' ');
  }

  /** Steers by the squares that are announced. */
  async moveCursorTo(x: number, y: number) {
    for (let key = 'ArrowRight'; ;) {
      const [, column, row] = /Square (\d+), (\d+)/.exec(await this.press(key))!.map(Number);
      if (column === x && row === y) return;
      key = column === x ? (row! < y ? 'ArrowDown' : 'ArrowUp') : column! < x ? 'ArrowRight' : 'ArrowLeft';
    }
  }

  async pick() {
    await this.press('j');
    return this.press('Enter');
  }
}
