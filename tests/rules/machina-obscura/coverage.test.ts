import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EFFECTS } from '../../../src/rules/machina-obscura/cards/effects.ts';
import { CARDS } from '../../../src/rules/machina-obscura/content.ts';
import { MACHINA_RULES } from '../../../src/rules/machina-obscura/rulebook.ts';

const read = (file: string) => readFileSync(new URL(file, import.meta.url), 'utf8');

test('every card has an effect, unless it is always in effect', () => {
  const played = Object.values(CARDS).filter(({ timing }) => timing !== 'passive');
  expect(Object.keys(EFFECTS).toSorted()).toEqual(played.map(({ id }) => id).toSorted());
});

test('every card has a test', () => {
  const files = readdirSync(new URL('.', import.meta.url)).filter((file) => file.startsWith('cards-'));
  const tests = files.map(read).join('');
  expect(Object.keys(CARDS).filter((id) => !tests.includes(`card ${id}: `))).toEqual([]);
});

test('every rule has a test file', () => {
  const rules = Object.keys(MACHINA_RULES).filter((id) => id.startsWith('machina/'));
  expect(rules.filter((id) => !read(`${id.split('/')[1]}.test.ts`).includes(`${id}: `))).toEqual([]);
});
