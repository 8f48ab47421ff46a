import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT, run } from './run.js';

/**
 * Whether every package of the lock file is there in its version. Optional ones are for other platforms.
 * @param {string} root
 * @returns {boolean}
 */
export function dependenciesAreCurrent(root) {
  /** @type {Record<string, { version: string, optional?: boolean }> | undefined} */
  const locked = readJson(join(root, 'package-lock.json'))?.packages;
  // npm writes this file last, so an interrupted install lacks it.
  if (!locked || !existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  return Object.entries(locked).every(
    ([folder, { version, optional }]) =>
      folder === '' || optional || readJson(join(root, folder, 'package.json'))?.version === version,
  );
}

/** @returns {boolean} */
export function ensureDependencies() {
  if (dependenciesAreCurrent(ROOT)) return true;
  console.error('Installing dependencies…');
  // An npm that runs this script hands down its own settings, and `npm pack` keeps stdout for its answer.
  const flags = ['--include=dev', '--global=false', '--dry-run=false'];
  // On Windows npm is a batch file, which only a shell can run.
  return run('npm', ['ci', ...flags], { shell: process.platform === 'win32', stdio: ['inherit', 2, 2] });
}
