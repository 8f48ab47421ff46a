// These scripts run before anything is installed, so they import only Node itself.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the project's root, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/**
 * @param {string} path
 * @returns {any} Null if the file is missing or broken.
 */
export function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return null;
  }
}

/**
 * Runs a package's program with this Node, which needs neither a shell nor the PATH.
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean}
 */
export function runTool(packageName, program, args) {
  const folder = join(ROOT, 'node_modules', packageName);
  const script = readJson(join(folder, 'package.json'))?.bin[program];
  if (!script) console.error(`${packageName} is not installed. Run \`npm ci\`.`);
  return Boolean(script) && run(process.execPath, [join(folder, script), ...args]);
}
