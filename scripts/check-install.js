// `npm run check:install`: installs the last commit outside the checkout, from `npm pack` and from its git URL, and
// uses it. It needs git and the registry.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKS } from './installed.js';
import { readJson, ROOT, run } from './run.js';

const scratch = mkdtempSync(join(tmpdir(), 'enfilade-'));
// As in a user's own terminal, without the settings that `npm run` hands down about this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|command|config_local_prefix)/.test(name)),
);

/**
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 */
function mustRun(cwd, program, ...args) {
  const shell = process.platform === 'win32';
  if (!run(program, args, { cwd, env, shell })) throw new Error(`This failed: ${program} ${args.join(' ')}`);
}

/** @returns {string} The tarball of a fresh clone, in which nothing is installed or built beforehand. */
function pack() {
  const clone = join(scratch, 'clone');
  mustRun(scratch, 'git', 'clone', '--quiet', ROOT, clone);
  mustRun(clone, 'npm', 'pack', '--loglevel=warn');
  return join(clone, `enfilade-${readJson(join(clone, 'package.json')).version}.tgz`);
}

/**
 * @param {string} name
 * @param {string} source
 */
async function installAndCheck(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  mustRun(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  mustRun(project, join(project, 'node_modules/.bin/enfilade'), '--version');
  for (const [claim, check] of Object.entries(CHECKS)) {
    await check(project);
    console.log(`✓ From ${name}, it ${claim}`);
  }
}

try {
  await installAndCheck('pack', pack());
  await installAndCheck('git', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
