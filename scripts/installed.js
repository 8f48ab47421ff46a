// What must work wherever the package has been installed. Each check throws if it does not.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from './run.js';

const PACKAGE = 'node_modules/enfilade';
const PROGRAM = `${PACKAGE}/bin/enfilade.js`;
const WANTED =
  /^(package\.json|LICENSE|(README|CREDITS)\.md|bin\/enfilade\.js|dist\/web\/.+|dist\/node\/.+\.(js|json|d\.ts)|docs\/.+|maps\/.+\.json)$/;

const CONSUMER = `
import { apply, begin, outcome, scenarios, type State } from 'enfilade/rules';
const state: State = begin(scenarios[0], { seed: 'a' });
const result = apply(state, { type: 'concede' });
export const reason: string | undefined = result.ok ? outcome(result.state)?.reason : result.reason;
// @ts-expect-error It would pass if the types were lost.
export const wrong: number | undefined = outcome(state)?.reason;
`;

/**
 * @param {string} project
 * @param {string[]} args
 * @returns {Promise<string>} What it printed.
 */
async function node(project, ...args) {
  try {
    return (await promisify(execFile)(process.execPath, args, { cwd: project })).stdout;
  } catch (error) {
    const { message, stdout } = /** @type {Error & { stdout: string }} */ (error);
    throw new Error(message + stdout, { cause: error });
  }
}

/**
 * @param {string} project
 * @param {string[]} args
 */
async function enfilade(project, ...args) {
  return JSON.parse(await node(project, PROGRAM, ...args, '--json'));
}

/** @param {string} project */
async function holdsOnlyWhatIsWanted(project) {
  const folder = join(project, PACKAGE);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'));
  const stray = files.filter((file) => !WANTED.test(file));
  assert.deepEqual(stray, []);
  for (const licence of ['LICENSE', 'dist/web/licences.txt']) assert(files.includes(licence), `${licence} is missing`);
}

/** @param {string} project */
async function servesTheGame(project) {
  const args = [PROGRAM, 'play', '--port', '0', '--no-open', '--json'];
  const server = spawn(process.execPath, args, { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')]);
    assert(line, '`enfilade play` ended at once');
    const { url } = JSON.parse(String(line));
    const page = await (await fetch(url)).text();
    const named = Array.from(page.matchAll(/(?:src|href)="([^"]+)"/g), (match) => String(match[1]));
    assert.match(named.join(), /assets\/.+\.js/);
    for (const file of [...named, 'service-worker.js']) {
      assert.equal((await fetch(new URL(file, url), { method: 'HEAD' })).status, 200, file);
    }
  } finally {
    server.kill();
  }
}

/** @param {string} project */
async function simulates(project) {
  const series = ['simulate', 'duel', '--games', '2', '--ai', 'recruit', '--jobs'];
  const alone = await enfilade(project, ...series, '1');
  assert.equal(alone.games, 2);
  assert.deepEqual(await enfilade(project, ...series, '2'), alone);
}

/** @param {string} project */
async function listsAndImports(project) {
  const { scenarios, lessons, rules } = await enfilade(project, 'list');
  for (const list of [scenarios, lessons, rules]) assert(list.length > 0);
  // Out to Tiled's XML and back, since the readers and their libraries load only when needed.
  const written = await enfilade(project, 'import', `${PACKAGE}/maps/duel.json`, '--out', 'duel.tmx');
  assert.deepEqual((await enfilade(project, 'import', 'duel.tmx')).terrain, written.terrain);
}

/** @param {string} project */
async function givesTheLibrary(project) {
  writeFileSync(join(project, 'consumer.mts'), CONSUMER);
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), 'consumer.mts', '--strict', '--skipLibCheck', 'false'];
  await node(project, ...tsc, '--module', 'preserve', '--moduleResolution', 'bundler', '--noEmit');
  await node(project, ...tsc, '--module', 'nodenext');
  const script = "console.log((await import('./consumer.mjs')).reason)";
  assert.match(await node(project, '--input-type=module', '-e', script), /concede/i);
}

/** Each takes the folder of a project that has the package in its node_modules. */
export const CHECKS = {
  'holds its licences and no stray file': holdsOnlyWhatIsWanted,
  'serves the game': servesTheGame,
  'simulates alike with one job and with two': simulates,
  'lists and imports': listsAndImports,
  'gives enfilade/rules, with types under NodeNext and bundler resolution': givesTheLibrary,
};
