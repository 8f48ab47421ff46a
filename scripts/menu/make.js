// Writes the menu's catalogue and pictures: `npm run menu`. tests/ui/menu says when they are out of date.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { format, resolveConfig } from 'prettier';
import { createServer } from 'vite';
import { findChromium } from '../chromium.js';

/** @typedef {{ catalogue: unknown, pictures: { name: string, data: string, fingerprint: string }[] }} Made */

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MENU = `${ROOT}src/ui/menu`;

/** @param {string} path @param {unknown} value */
async function writeJson(path, value) {
  writeFileSync(path, await format(JSON.stringify(value), { ...(await resolveConfig(path)), filepath: path }));
}

/** @returns {Promise<Made>} */
async function makeInBrowser() {
  const server = await createServer({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    optimizeDeps: { entries: 'scripts/menu/studio.ts' },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage();
    await page.route('**/studio', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
    await page.goto(`${(await server.listen()).resolvedUrls?.local[0]}studio`);
    return await page.evaluate(`import('/scripts/menu/studio.ts').then((studio) => studio.make())`);
  } finally {
    await browser.close();
    await server.close();
  }
}

const { catalogue, pictures } = await makeInBrowser();
rmSync(`${MENU}/pictures`, { recursive: true, force: true });
mkdirSync(`${MENU}/pictures`);
for (const { name, data } of pictures) writeFileSync(`${MENU}/pictures/${name}.webp`, data, 'base64');
await writeJson(
  `${MENU}/pictures/fingerprints.json`,
  Object.fromEntries(pictures.map(({ name, fingerprint }) => [name, fingerprint])),
);
await writeJson(`${MENU}/catalogue.json`, catalogue);
