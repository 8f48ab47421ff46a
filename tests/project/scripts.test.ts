import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { buildIsCurrent, fingerprint } from '../../scripts/builder.js';
import { findChromium } from '../../scripts/chromium.js';
import { dependenciesAreCurrent } from '../../scripts/dependencies.js';
import { totals } from '../../scripts/reports.js';
import { ROOT, scratch } from './scratch.ts';

const clone = scratch();

test('dependencies are current only when a finished install matches the lock file', () => {
  const packages = { '': {}, 'node_modules/a': { version: '2' }, 'node_modules/b': { version: '1', optional: true } };
  clone.write('package-lock.json', JSON.stringify({ packages }));
  clone.write('node_modules/a/package.json', '{ "version": "2" }');
  expect(dependenciesAreCurrent(clone.folder)).toBe(false);
  clone.write('node_modules/.package-lock.json', '{}');
  expect(dependenciesAreCurrent(clone.folder)).toBe(true);
  clone.write('node_modules/a/package.json', '{ "version": "1" }');
  expect(dependenciesAreCurrent(clone.folder)).toBe(false);
});

test.for([
  ['a source is edited', () => clone.write('src/deep/a.ts', 'longer')],
  ['a source is removed', () => rmSync(join(clone.folder, 'src/deep/a.ts'))],
  ['a map is added', () => clone.write('maps/new.json', '{}')],
  ['the game is removed', () => rmSync(join(clone.folder, 'dist/web/index.html'))],
] as const)('the build is stale once %s', ([, change]) => {
  for (const file of ['src/deep/a.ts', 'dist/node/src/cli/main.js', 'dist/web/index.html']) clone.write(file, '');
  clone.write('dist/built-from.json', JSON.stringify(fingerprint(clone.folder)));
  expect(buildIsCurrent(clone.folder)).toBe(true);
  change();
  expect(buildIsCurrent(clone.folder)).toBe(false);
});

test('Chromium comes from the setting, else from the PATH', () => {
  const [onPath, own] = [clone.write('programs/chromium', ''), clone.write('own-browser', '')];
  for (const program of [onPath, own]) chmodSync(program, 0o755);
  const PATH = dirname(onPath);
  expect(findChromium({ PATH })).toBe(onPath);
  expect(findChromium({ PATH, CHROMIUM_PATH: own })).toBe(own);
  expect(findChromium({ PATH: clone.folder })).toBeUndefined();
  expect(() => findChromium({ PATH, CHROMIUM_PATH: PATH })).toThrow('not a program');
});

const passing = { status: 'passed', assertionResults: [{ status: 'passed' }, { status: 'passed' }] };
const failing = { status: 'failed', assertionResults: [{ status: 'failed' }] };
const unloadable = { status: 'failed', assertionResults: [] };
const vitest = { testResults: [passing] };
const playwright = { stats: { expected: 3, unexpected: 0, flaky: 0, skipped: 0 }, errors: [] };

test.for([
  { when: 'all is well', reports: {}, steps: [], passed: 5, failed: 0 },
  { when: 'lint and types fail', reports: {}, steps: ['lint', 'typecheck'], passed: 5, failed: 2 },
  {
    when: 'a test fails',
    reports: { vitest: { testResults: [passing, failing] } },
    steps: ['test'],
    passed: 5,
    failed: 1,
  },
  {
    when: 'a file does not load',
    reports: { vitest: { testResults: [passing, unloadable] } },
    steps: [],
    passed: 5,
    failed: 1,
  },
  { when: 'a runner fails outside its tests', reports: {}, steps: ['test'], passed: 5, failed: 1 },
  { when: 'a runner reports nothing', reports: { playwright: null }, steps: [], passed: 2, failed: 1 },
  { when: 'the build fails', reports: { vitest: null, playwright: null }, steps: ['test'], passed: 0, failed: 2 },
])('CI counts $failed failed when $when', ({ reports, steps, passed, failed }) => {
  expect(totals({ vitest, playwright, ...reports }, steps)).toEqual({ passed, failed, skipped: 0 });
});

test('the lock file names no registry', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
