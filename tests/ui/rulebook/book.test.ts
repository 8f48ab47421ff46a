import { readdirSync } from 'node:fs';
import type { Token } from 'marked';
import { expect, test } from 'vitest';
import { SYSTEMS } from '../../../src/rules/systems.ts';
import { CHAPTERS, hrefFrom, placeAt, PREFACE, SECTIONS } from '../../../src/ui/rulebook/book.ts';
import { childrenOf, passagesOf, readText } from '../../../src/ui/rulebook/chapter.ts';
import { search } from '../../../src/ui/rulebook/search.ts';

const withChildren = (token: Token): Token[] => [token, ...childrenOf(token).flatMap(withChildren)];

const TOKENS = [PREFACE, ...CHAPTERS].flatMap((chapter) =>
  [...chapter.intro, ...chapter.sections.flatMap(({ blocks }) => blocks)]
    .flatMap(withChildren)
    .map((token) => ({ chapter, token })),
);

test('the book holds every page of docs/rules, and a chapter for each system', () => {
  const files = readdirSync(new URL('../../../docs/rules', import.meta.url));
  expect([PREFACE, ...CHAPTERS].map(({ name }) => `${name}.md`).toSorted()).toEqual(files.toSorted());
  expect(SYSTEMS.map(({ id }) => placeAt(id)?.chapter.title)).toEqual(SYSTEMS.map(({ name }) => name));
});

test.each(SYSTEMS)('each rule of $name has exactly one section, with its title and source', ({ rulebook }) => {
  for (const [id, rule] of Object.entries(rulebook)) {
    const sections = SECTIONS.filter(({ section }) => section.id === id).map(({ section }) => section);
    expect(sections, id).toMatchObject([rule]);
  }
});

test('every section has an address of its own', () => {
  expect(SECTIONS.filter(({ section }) => placeAt(section.id)?.section !== section)).toEqual([]);
  expect(placeAt('crimson/no-such-rule')).toBeUndefined();
});

test('every link has a target within the rulebook', () => {
  const links = TOKENS.flatMap(({ chapter, token }) =>
    token.type === 'link' ? [{ chapter, href: token.href as string }] : [],
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(({ chapter, href }) => !hrefFrom(chapter, href)).map(({ href }) => href)).toEqual([]);
  expect(hrefFrom(PREFACE, 'cyborg-commando.md#checks')).toBe('#/rules/cyborg/check');
  expect(hrefFrom(PREFACE, 'https://example.org/board.md')).toBeNull();
});

test('the pages use only the Markdown that the game draws', () => {
  const drawn = ['paragraph', 'table', 'list', 'list_item', 'strong', 'em', 'codespan', 'link', 'text', 'escape'];
  expect(TOKENS.filter(({ token }) => !drawn.includes(token.type)).map(({ token }) => token.raw)).toEqual([]);
});

test('a house part runs to the end of its list or table, and no further', () => {
  const { intro } = readText('x', '# X\n\nPrinted.\n\nHouse, on this:\n\n- one\n\n| a |\n| - |\n| 1 |\n\nHouses burn.');
  expect(passagesOf(intro).map(({ house, blocks }) => [house, blocks.length])).toEqual([
    [false, 1],
    [true, 3],
    [false, 1],
  ]);
});

test('a search puts titles first, tells whole matches from partial ones, and marks what it found', () => {
  expect(search('FLANK')[0]).toMatchObject({ section: { id: 'crimson/flanking' }, title: ['Fix and ', 'flank', ''] });
  const [fall] = search('china 5x7');
  expect(fall!.section.id).toBe('china/falling');
  expect(fall!.snippet[1]).toBe('5x7');
  expect(search('zebra')).toEqual([]);
  expect(new Set(search('zebra flank').map(({ whole }) => whole))).toEqual(new Set([false]));
  expect(search('-4 neck').flatMap(({ snippet }) => snippet)).toContain('−4');
  expect(search('(.*[\\')).toEqual([]);
});

test.each([
  ['how does falling work?', 'china/falling'],
  ['fall damage', 'china/falling'],
  ['falls', 'china/falling'],
  ['falli', 'china/falling'],
  ['armor save', 'crimson/armour-save'],
  ['overwach', 'crimson/abilities'],
  ['what does a steam valve do', 'machina/objects'],
  ['flanking', 'crimson/flanking'],
])('a search for "%s" finds %s first', (query, id) => {
  expect(search(query)[0]?.section.id).toBe(id);
});
