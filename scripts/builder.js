import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { readJson, ROOT, runTool } from './run.js';

const SOURCES =
  /^(src|maps|lessons|operations|assets|public|docs|scripts|LICENSE|index\.html|package(-lock)?\.json|tsconfig.*\.json|vite\.config\.ts)$/;
const PRODUCTS = ['dist/node/src/cli/main.js', 'dist/web/index.html'];
const STAMP = 'dist/built-from.json';

/** How to make each folder of dist/. */
const TARGETS = {
  node: () => runTool('typescript', 'tsc', ['-p', 'tsconfig.node.json']),
  web: () => runTool('vite', 'vite', ['build', '--logLevel', 'warn']),
  single: () => runTool('vite', 'vite', ['build', '--mode', 'single', '--logLevel', 'warn']),
  bench: () => runTool('typescript', 'tsc', ['-p', 'bench']),
};

/**
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
}

/**
 * Changes whenever a source is added, edited or removed.
 * @param {string} root
 * @returns {string}
 */
export function fingerprint(root) {
  const files = readdirSync(root).flatMap((name) => (SOURCES.test(name) ? describeFiles(join(root, name)) : []));
  return createHash('sha256').update(files.sort().join('\n')).digest('hex');
}

/**
 * @param {string} root
 * @returns {boolean}
 */
export function buildIsCurrent(root) {
  return PRODUCTS.every((file) => existsSync(join(root, file))) && readJson(join(root, STAMP)) === fingerprint(root);
}

/**
 * Starts from an empty folder, so that nothing is left of a source that has gone.
 * @param {string} target
 * @returns {boolean}
 */
export function buildTarget(target) {
  const make = new Map(Object.entries(TARGETS)).get(target);
  if (!make) {
    console.error(`There is no target "${target}"; the targets are: ${Object.keys(TARGETS).join(', ')}`);
    return false;
  }
  rmSync(join(ROOT, 'dist', target), { recursive: true, force: true });
  return make();
}

/** @returns {boolean} */
export function build() {
  console.error('Building…');
  const sources = fingerprint(ROOT);
  rmSync(join(ROOT, STAMP), { force: true });
  const built = buildTarget('node') && buildTarget('web');
  if (built) writeFileSync(join(ROOT, STAMP), JSON.stringify(sources));
  return built;
}

/** @returns {boolean} Whether there is now a current build, for which it installs whatever is missing. */
export function ensureBuild() {
  return ensureDependencies() && (buildIsCurrent(ROOT) || build());
}
