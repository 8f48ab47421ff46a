import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { SYSTEMS } from '../../src/rules/systems.ts';
import * as china from './china-bright/content-tables.ts';
import { creatureTables, weaponTable } from './crimson-blues/content-tables.ts';
import * as cyborg from './cyborg-commando/content-tables.ts';
import * as machina from './machina-obscura/content-tables.ts';
import * as vessels from './machina-vessels/content-tables.ts';

const EVERY_RULE = Object.fromEntries(SYSTEMS.flatMap(({ rulebook }) => Object.entries(rulebook)));

const pathOf = (page: string) => fileURLToPath(new URL(`../../docs/rules/${page}.md`, import.meta.url));
const read = (page: string) => readFileSync(pathOf(page), 'utf8');

test.each([
  ['board', 'board/'],
  ['crimson-blues', 'crimson/'],
  ['machina-obscura', 'machina/'],
  ['machina-vessels', 'vessels/'],
  ['cyborg-commando', 'cyborg/'],
  ['china-bright', 'china/'],
])('%s.md has one heading for each rule, with its id and source', (page, prefix) => {
  const rules = Object.entries(EVERY_RULE).filter(([id]) => id.startsWith(prefix));
  expect(read(page).match(/^### .*\n\n.*/gm)).toEqual(
    rules.map(([id, { title, source }]) => `### ${title}\n\n\`${id}\` **${source}**`),
  );
});

test("Crimson Blues' tables match the content files (to rewrite them: npx vitest run rulebook --update)", async () => {
  const [rules] = read('crimson-blues').split('## Weapon table\n');
  const page = `${rules}## Weapon table\n\n${weaponTable()}\n## Creature table\n\n${creatureTables()}`;
  await expect(page).toMatchFileSnapshot(pathOf('crimson-blues'));
});

test("Machina Obscura's tables match the content files (to rewrite them: npx vitest run rulebook --update)", async () => {
  const [rules] = read('machina-obscura').split('## Character table\n');
  const tables = [
    `## Character table\n\n${machina.characterTables()}`,
    `## Weapon table\n\n${machina.weaponTable()}`,
    `## Card table\n\n${machina.cardTable()}`,
  ];
  await expect(rules + tables.join('\n')).toMatchFileSnapshot(pathOf('machina-obscura'));
});

test("the vessels' tables match the content files (to rewrite them: npx vitest run rulebook --update)", async () => {
  const [rules] = read('machina-vessels').split('## Vessel table\n');
  const tables = [
    `## Vessel table\n\n${vessels.vesselTables()}`,
    `## Weapon table\n\n${vessels.weaponTable()}`,
    `## Card table\n\n${vessels.cardTable()}`,
  ];
  await expect(rules + tables.join('\n')).toMatchFileSnapshot(pathOf('machina-vessels'));
});

test("Cyborg Commando's tables match the content files (to rewrite them: npx vitest run rulebook --update)", async () => {
  const [rules] = read('cyborg-commando').split('## Character table\n');
  const page = `${rules}## Character table\n\n${cyborg.characterTables()}\n## Weapon table\n\n${cyborg.weaponTable()}`;
  await expect(page).toMatchFileSnapshot(pathOf('cyborg-commando'));
});

test("China Bright's tables match the content files (to rewrite them: npx vitest run rulebook --update)", async () => {
  const [rules] = read('china-bright').split('## Character table\n');
  const tables = [
    `## Character table\n\n${china.characterTables()}`,
    `## Weapon table\n\n${china.weaponTable()}`,
    `## Armour table\n\n${china.armourTable()}`,
  ];
  await expect(rules + tables.join('\n')).toMatchFileSnapshot(pathOf('china-bright'));
});
