// A person with a phone: taps, drags and pinches, and an eye for what does not fit.
import { expect, type Locator } from '@playwright/test';
import { Player } from './player.ts';

interface Point {
  x: number;
  y: number;
}

export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: 844, height: 390 };

/** The objective and the tools lie over this much of the board's top and bottom. */
const RIM = 60;
const REST_MS = 150;

export class Finger extends Player {
  async tapAll(...controls: Locator[]) {
    for (const control of controls) await control.tap();
  }

  async start(system: string, scenario: string, seed: string) {
    const radio = (name: string) => this.page.getByRole('radio', { name: new RegExp(`^${name}`) });
    await this.page.goto('./?renderer=canvas#/battles');
    await this.tapAll(radio(system), radio(scenario));
    await this.page.getByPlaceholder('Random').fill(seed);
    await this.tapAll(this.button('Start battle'), this.button('Begin'), this.button('Pause menu'));
    await this.tapAll(radio('Instant'), this.button('Resume'));
    await this.myTurn();
  }

  /** Where the board is on the page, and where its map. */
  camera() {
    return this.page.locator('.board[data-square-size]').evaluate((board: HTMLElement) => {
      const { left, top, width, height } = board.getBoundingClientRect();
      const { squareSize, originX, originY } = board.dataset;
      const origin = { x: left + Number(originX), y: top + Number(originY) };
      return { middle: { x: left + width / 2, y: top + height / 2 }, width, height, origin, size: Number(squareSize) };
    });
  }

  /** Puts a finger down for each stroke, moves them all through its points, holds them there, and lifts them. */
  async stroke(strokes: readonly (readonly Point[])[], whileDown = async () => {}) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const step of strokes[0]!.keys()) {
      const touchPoints = strokes.map((points, id) => ({ id, ...points[step]! }));
      await session.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await whileDown();
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }

  async drag(by: Point) {
    const { x, y } = (await this.camera()).middle;
    const points = [0, 0.5, 1].map((share) => ({ x: x + by.x * share, y: y + by.y * share }));
    // Lifted on the move it would be a fling, and the browser would spend the next tap on stopping that.
    await this.stroke([points], () => this.page.waitForTimeout(REST_MS));
  }

  async pinch(from: number, to: number) {
    const { x, y } = (await this.camera()).middle;
    await this.stroke([-1, 1].map((way) => [from, (from + to) / 2, to].map((gap) => ({ x: x + (way * gap) / 2, y }))));
  }

  /** A square that is out of sight, or under the tools, is dragged towards the middle first. */
  async tapSquare(square: Point) {
    const within = (offset: number, most: number) => Math.max(-most, Math.min(most, offset));
    for (let drags = 0; drags < 6; drags++) {
      const { middle, width, height, origin, size } = await this.camera();
      const [x, y] = [origin.x + (square.x + 0.5) * size, origin.y + (square.y + 0.5) * size];
      if (Math.abs(x - middle.x) < width / 2 - 8 && Math.abs(y - middle.y) < height / 2 - RIM)
        return this.page.touchscreen.tap(x, y);
      await this.drag({ x: within(middle.x - x, 150), y: within(middle.y - y, 150) });
    }
    throw new Error(`Dragging does not bring ${square.x}, ${square.y} into reach.`);
  }

  /** The page does not scroll, controls are 44 px or more, a turn's parts are in view, and gold is in its corner. */
  async expectFit() {
    const { width, height } = this.page.viewportSize()!;
    const measure = () =>
      this.page.evaluate(
        ([right, bottom]) => {
          const shown = (selector: string) =>
            [...document.querySelectorAll<HTMLElement>(selector)].filter((element) => element.checkVisibility());
          const name = (element: HTMLElement) => element.ariaLabel ?? `${element.className} ${element.textContent}`;
          const isCut = (element: HTMLElement) => {
            const box = element.getBoundingClientRect();
            const frame = element.closest('main, aside, footer')!.getBoundingClientRect();
            return (
              box.top < frame.top - 1 || box.bottom > Math.min(frame.bottom, bottom!) + 1 || box.right > right! + 1
            );
          };
          const gold = shown('.commit .primary')[0]!.getBoundingClientRect();
          return {
            page: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
            small: shown('.battle :is(button, a, input, select)')
              .filter(({ offsetWidth, offsetHeight }) => offsetWidth < 44 || offsetHeight < 44)
              .map(name),
            tooWide: shown('.battle > :is(header, aside, footer)')
              .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
              .map(({ tagName }) => tagName),
            cut: shown('.board, .odds, footer :is(.actor, .actions, .telegraph, .wheel, .hand)')
              .filter(isCut)
              .map(name),
            gold: [gold.right, gold.bottom].map(Math.round),
          };
        },
        [width, height],
      );
    await expect
      .poll(measure)
      .toEqual({ page: [width, height], small: [], tooWide: [], cut: [], gold: [width - 6, height - 6] });
  }
}
