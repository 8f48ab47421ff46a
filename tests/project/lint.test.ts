import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, scratch } from './scratch.ts';

type Case = readonly [folder: string, code: string, rule: string | null];

const from = (source: string): string => `import { thing } from '${source}'; export const used = thing;`;
const value = (expression: string): string => `export const used = ${expression};`;
const IMPORTS = 'no-restricted-imports';
const GLOBALS = 'no-restricted-globals';

const CASES: readonly Case[] = [
  ['src/rules', from('../ai/x.ts'), IMPORTS],
  ['src/rules/board', from('../../formats/x.ts'), IMPORTS],
  ['src/rules/dice', from('../crimson-blues/x.ts'), IMPORTS],
  ['src/rules/match', from('../systems.ts'), IMPORTS],
  ['src/rules/crimson-blues', from('../china-bright/x.ts'), IMPORTS],
  ['src/rules/crimson-blues/actions', from('../../../ui/x.ts'), IMPORTS],
  ['src/rules/crimson-blues', from('preact'), IMPORTS],
  ['src/rules/machina-obscura', from('../machina-vessels/x.ts'), IMPORTS],
  ['src/rules/board', from('node:fs'), 'no-nodejs-modules'],
  ['src/rules/board', value('Math.random()'), 'no-restricted-properties'],
  ['src/rules', value('Date.now()'), GLOBALS],
  ['src/rules', value('document.title'), GLOBALS],
  ['src/ai', value('performance.now()'), GLOBALS],
  ['src/ai', value('process.env'), GLOBALS],
  ['src/ai', value('Math.random()'), 'no-restricted-properties'],
  ['src/ai', from('../battle/x.ts'), IMPORTS],
  ['src/formats', from('../cli/x.ts'), IMPORTS],
  ['src/battle', from('../ui/x.ts'), IMPORTS],
  ['src/battle', from('phaser'), IMPORTS],
  ['src/game', from('../battle/x.ts'), IMPORTS],
  ['src/game', from('../ui/x.ts'), IMPORTS],
  ['src/ui', from('phaser'), IMPORTS],
  ['src/ui', value("import('phaser')"), IMPORTS],
  ['src/cli', from('../game/x.ts'), IMPORTS],
  ['src/cli', 'export function one() { return 1; }', 'explicit-function-return-type'],
  ['tests', "import { test } from 'vitest'; test('idle', () => {});", 'expect-expect'],
  ['tests', "import { expect, test } from 'vitest'; test.skip('a', () => expect(1).toBe(1));", 'no-disabled-tests'],
  ['tests', "import { expect, test } from 'vitest'; test.only('a', () => expect(1).toBe(1));", 'no-focused-tests'],
  ['src/rules/crimson-blues', from('../board/x.ts'), null],
  ['src/rules/machina-vessels', from('../machina-obscura/x.ts'), null],
  ['src/battle', from('../ai/x.ts'), null],
  ['src/game', from('phaser'), null],
  ['src/ui', from('../game/x.ts'), null],
  ['src/cli', from('node:fs'), null],
];

const project = scratch();
const fileOf = (item: Case): string => `${item[0]}/case-${CASES.indexOf(item)}.test.ts`;
let findings: { filename: string; code: string }[] = [];

function rulesBrokenBy(file: string): string[] {
  return findings.filter(({ filename }) => filename === file).map(({ code }) => code.replace(/^.*\(|\)$/g, ''));
}

beforeAll(() => {
  project.write('.oxlintrc.json', readFileSync(join(ROOT, '.oxlintrc.json')));
  for (const item of CASES) project.write(fileOf(item), item[1]);
  project.write('src/ai/hen.ts', "import { egg } from './egg.ts'; export const hen = [egg];");
  project.write('src/ai/egg.ts', "import { hen } from './hen.ts'; export const egg = [hen];");
  const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const run = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: project.folder, encoding: 'utf8' });
  findings = JSON.parse(run.stdout).diagnostics;
});

test.for(CASES.filter(([, , rule]) => rule))('the linter refuses, in %s: %s', (item) => {
  expect(rulesBrokenBy(fileOf(item))).toContain(item[2]);
});

test.for(CASES.filter(([, , rule]) => !rule))('the linter allows, in %s: %s', (item) => {
  expect(rulesBrokenBy(fileOf(item))).toEqual([]);
});

test('the linter refuses an import cycle', () => {
  expect(rulesBrokenBy('src/ai/hen.ts')).toContain('no-cycle');
});
