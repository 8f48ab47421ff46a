import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CRIMSON_RULES } from '../../src/rules/crimson-blues/rulebook.ts';
import { creatureTables, weaponTable } from './content-tables.ts';

const pathOf = (page: string) => fileURLToPath(new URL(`../../docs/rules/${page}.md`, import.meta.url));
const read = (page: string) => readFileSync(pathOf(page), 'utf8');

test.each([
  ['board', 'board/'],
  ['crimson-blues', 'crimson/'],
])('%s.md has one heading for each rule, with its id and source', (page, prefix) => {
  const rules = Object.entries(CRIMSON_RULES).filter(([id]) => id.startsWith(prefix));
  expect(read(page).match(/^### .*\n\n.*/gm)).toEqual(
    rules.map(([id, { title, source }]) => `### ${title}\n\n\`${id}\` **${source}**`),
  );
});

test("the rulebook's tables match the content files (to rewrite them: npx vitest run rulebook --update)", async () => {
  const [rules] = read('crimson-blues').split('## Weapon table\n');
  const page = `${rules}## Weapon table\n\n${weaponTable()}\n## Creature table\n\n${creatureTables()}`;
  await expect(page).toMatchFileSnapshot(pathOf('crimson-blues'));
});
