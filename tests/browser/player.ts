// A person at the screen: real clicks and keys, and an eye on the console.
import { test as base, expect, type Page } from '@playwright/test';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { systemById } from '../../src/rules/systems.ts';

interface Square {
  x: number;
  y: number;
}

interface Choices {
  seed?: string;
  players?: string[];
  /** By seat. Only where two or more people play. */
  names?: string[];
  renderer?: 'canvas' | 'webgl';
}

export class Player {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get commit() {
    return this.page.locator('.commit .primary');
  }

  get forecast() {
    return this.page.getByRole('region', { name: 'Forecast' });
  }

  get endScreen() {
    return this.page.getByRole('dialog', { name: 'The battle is over' });
  }

  get curtain() {
    return this.page.getByRole('region', { name: 'Curtain' });
  }

  async lift() {
    await this.button(/^Lift the curtain/).click();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async begin(scenario: string, { seed = 'browser', players = [], names = [], renderer = 'canvas' }: Choices = {}) {
    await this.page.goto(`./?renderer=${renderer}`);
    const { system } = BUILT_IN_SCENARIOS.find(({ name }) => name.startsWith(scenario))!;
    await this.page.getByRole('radio', { name: systemById(system).name, exact: true }).check();
    await this.page.getByRole('radio', { name: new RegExp(`^${scenario}`) }).check();
    for (const [seat, name] of players.entries()) {
      await this.page.locator('.side-picker').nth(seat).getByRole('radio', { name }).check();
    }
    for (const [seat, name] of names.entries()) {
      if (name) await this.page.locator('.side-picker').nth(seat).getByRole('textbox').fill(name);
    }
    await this.page.getByPlaceholder('Random').fill(seed);
    await this.button('Start battle').click();
    await this.button('Begin').click();
  }

  async setSpeed(name: string) {
    await this.button('Pause menu').click();
    await this.page.getByRole('radio', { name }).check();
    await this.button('Resume').click();
  }

  /** Waits until the battle wants a command or its curtain lifted, or is over. */
  async myTurn() {
    await this.page.locator('.battle[data-waiting=true]').waitFor();
  }

  private pointOf({ x, y }: Square) {
    return this.page.locator('.board').evaluate(
      (board: HTMLElement, [column, row]) => {
        const { left, top } = board.getBoundingClientRect();
        const size = Number(board.dataset.squareSize);
        return {
          x: left + Number(board.dataset.originX) + (column! + 0.5) * size,
          y: top + Number(board.dataset.originY) + (row! + 0.5) * size,
        };
      },
      [x, y],
    );
  }

  async point(square: Square) {
    const { x, y } = await this.pointOf(square);
    await this.page.mouse.move(x, y);
  }

  async click(square: Square) {
    const { x, y } = await this.pointOf(square);
    await this.page.mouse.click(x, y);
  }
}

/** Every test fails on anything that the page logs as an error, or throws. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(String(error.stack)));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
