import { spawn } from 'node:child_process';
import { note } from '../terminal.ts';

const OPENERS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Having no browser is no failure: the address is on the screen. */
export function openBrowser(url: string): void {
  const [program, ...flags] = OPENERS[process.platform] ?? ['xdg-open'];
  const giveUp = (): void => note(`No browser could be opened. Open ${url} yourself.`);
  // Detached, so that Ctrl+C stops the server and not the browser.
  spawn(program!, [...flags, url], { stdio: 'ignore', detached: true })
    .on('error', giveUp)
    .on('exit', (code) => code !== 0 && giveUp())
    .unref();
}
