// `npm run icons`: draws assets/app-icon.svg into the pictures in public/ that an installed app needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';
import { ROOT } from './run.js';

/** Android and iOS cut their own shape from a square. */
const ICONS = [
  { name: 'icon-192', size: 192, corners: '20%' },
  { name: 'icon-512', size: 512, corners: '20%' },
  { name: 'icon-maskable', size: 512, corners: '0' },
  { name: 'apple-touch-icon', size: 180, corners: '0' },
];

const drawing = readFileSync(join(ROOT, 'assets/app-icon.svg'), 'utf8');
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const { name, size, corners } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>svg { position: fixed; inset: 0; border-radius: ${corners} }</style>${drawing}`);
  await page.screenshot({ path: join(ROOT, 'public', `${name}.png`), omitBackground: true });
}
await browser.close();
