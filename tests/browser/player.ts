// A person at the screen: real clicks and keys, and an eye on the console.
import { test as base, type BrowserContext, expect, type Page } from '@playwright/test';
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
    // An address that differs only in its fragment would not load the page afresh.
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(`./?renderer=${renderer}#/battles`);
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
    // Each transition of a button costs frames, and a click waits for it to end.
    await this.page.emulateMedia({ reducedMotion: name === 'Instant' ? 'reduce' : 'no-preference' });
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

/** Notes whatever a page or its workers log as an error, throw, are refused by the policy, or ask of another origin. */
async function noteFaults(context: BrowserContext, origin: string, faults: string[]) {
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && url.origin !== origin) faults.push(`A request to another origin: ${url.href}`);
  });
  // A refused `eval` that is caught logs nothing by itself.
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      console.error(`The policy's ${violatedDirective} refused ${blockedURI} in ${sourceFile}`),
    ),
  );
}

/** Every test fails on any fault. `watch` extends that to a context that the test opens itself. */
export const test = base.extend<{ player: Player; watch: (context: BrowserContext) => Promise<void> }>({
  watch: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const watch = (watched: BrowserContext) => noteFaults(watched, new URL(baseURL!).origin, faults);
      await watch(context);
      await use(watch);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  player: ({ page }, use) => use(new Player(page)),
});
