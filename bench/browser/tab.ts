// The built game in a tab of Chromium, on the Canvas renderer.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { serveFolder } from '../../src/cli/server/serve-folder.ts';
import { DEFAULTS, writeSettings } from '../../src/ui/settings/format.ts';

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

declare global {
  interface Window {
    /** When each frame of the board was drawn. */
    boardFrames: number[];
  }
}

/** Runs in the page. Phaser's Canvas renderer starts each frame by filling the whole canvas with the background. */
function countFrames(): void {
  window.boardFrames = [];
  const { prototype } = CanvasRenderingContext2D;
  // oxlint-disable-next-line typescript/unbound-method -- it is called on the context below
  const { fillRect } = prototype;
  prototype.fillRect = function (this: CanvasRenderingContext2D, x, y, width, height): void {
    if (width === this.canvas.width && this.canvas.isConnected && this.canvas.closest('.board'))
      window.boardFrames.push(performance.now());
    fillRect.call(this, x, y, width, height);
  };
}

/** The script is not compiled with the benchmarks, so it is found from the project's root. */
async function chromiumPath(): Promise<string | undefined> {
  const script = (await import(pathToFileURL('scripts/chromium.js').href)) as { findChromium(): string | undefined };
  return script.findChromium();
}

/** Each use has a browser and a server of its own, so that it starts cold. */
export async function inTab<Result>(folder: string, hash: string, use: (tab: Tab) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: await chromiumPath(), args: ['--disable-gpu'] });
  const server = createServer(serveFolder(folder)).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    context.setDefaultTimeout(180_000);
    await context.addInitScript(countFrames);
    const settings = writeSettings({ ...DEFAULTS, speed: 'instant' });
    await context.addInitScript((stored) => localStorage.setItem('enfilade-settings', stored), settings);
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/?renderer=canvas${hash}`);
    return await use({ page, devtools });
  } finally {
    await browser.close();
    server.close();
  }
}

export async function metric({ devtools }: Tab, name: string): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find((entry) => entry.name === name)!.value;
}

export function press({ page }: Tab, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}
