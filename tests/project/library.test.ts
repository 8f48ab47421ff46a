import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readScenarioFile } from '../../src/formats/scenario-file.ts';
import { readTextMap } from '../../src/formats/text-map.ts';
import { SCENERY_KINDS } from '../../src/rules/board/grid-map.ts';
import { CREATURES, WEAPONS } from '../../src/rules/crimson-blues/content.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import { node } from '../cli/enfilade.ts';
import { ROOT, scratch } from './scratch.ts';

const consumer = scratch();
const libraryPage = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
const scenariosPage = readFileSync(join(ROOT, 'docs/scenarios.md'), 'utf8');

function example(page: string, language: string): string {
  return page.split(new RegExp(`\`\`\`${language}\\r?\\n`))[1]!.split('```')[0]!;
}

beforeAll(() => {
  mkdirSync(join(consumer.folder, 'node_modules'));
  symlinkSync(ROOT, join(consumer.folder, 'node_modules/enfilade'), 'junction');
});

test("the manual's example plays a battle through `enfilade/rules`", async () => {
  const run = await node([consumer.write('example.mjs', example(libraryPage, 'js'))]);
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Winner: \w+\. .+\.\n$/) });
});

test('the library exports what the manual lists, and no more', async () => {
  const script = "console.log(JSON.stringify(Object.keys(await import('enfilade/rules'))))";
  const { stdout } = await node(['--input-type=module', '-e', script], consumer.folder);
  const table = libraryPage.split('## Exports')[1]!.split('##')[0]!;
  expect(JSON.parse(stdout)).toEqual(Array.from(table.matchAll(/^\| `(\w+)/gm), (row) => row[1]!).toSorted());
});

test('the manual names every command, creature, weapon and kind of scenery', () => {
  const unnamed = (page: string, ids: string[]): string[] => ids.filter((id) => !page.includes(`\`${id}\``));
  const carried = [...WEAPONS.values()].filter(({ kind }) => kind !== 'mine').map(({ id }) => id);
  expect(
    unnamed(
      libraryPage,
      SYSTEMS.flatMap(({ commandSchemas }) => [...commandSchemas.keys()]),
    ),
  ).toEqual([]);
  expect(unnamed(scenariosPage, [...CREATURES.keys(), ...carried, ...SCENERY_KINDS])).toEqual([]);
});

test("the manual's scenario and text map can be read", () => {
  expect(readScenarioFile(Buffer.from(example(scenariosPage, 'json'))).id).toBe('yard');
  expect(readTextMap(Buffer.from(example(scenariosPage, 'text'))).starts).toHaveLength(2);
});
