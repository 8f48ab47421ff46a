import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { run, runTool } from './run.js';

// The headless shell comes first: the full browser spends most of a second on its own window for every test.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The Chromium that CHROMIUM_PATH names, else the first on the PATH. Throws if the setting is wrong.
 * @param {NodeJS.ProcessEnv} [settings]
 * @returns {string | undefined}
 */
export function findChromium({ CHROMIUM_PATH, PATH = '' } = process.env) {
  if (CHROMIUM_PATH) {
    if (isProgram(CHROMIUM_PATH)) return resolve(CHROMIUM_PATH);
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, which is not a program.`);
  }
  const folders = PATH.split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** @returns {boolean} */
function installDebians() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  console.error("Installing Debian's Chromium…");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, though the install may still work.
  run('apt-get', ['update', '-qq'], { env });
  return ['chromium-headless-shell', 'chromium'].some((browser) =>
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', browser, 'fonts-liberation'], { env }),
  );
}

/** @returns {boolean} Whether the browser tests have a browser. If not, it has said what to do. */
export function ensureChromium() {
  try {
    if (findChromium() || (installDebians() && findChromium())) return true;
    if (runTool('@playwright/test', 'playwright', ['install', 'chromium'])) return true;
    console.error(
      'The browser tests need Chromium or Chrome. Install it (on Debian: `sudo apt-get install chromium`), ' +
        'or set CHROMIUM_PATH to its program.',
    );
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  return false;
}
