import { expect, test } from 'vitest';
import { draftFrom } from '../../../src/editor/sources.ts';
import { namedApart, renamed } from '../../../src/ui/editor/naming.ts';

const blank = draftFrom('empty-crimson-blues');

test('an id follows its name letter by letter, through an empty name too', () => {
  const typed = ['My', '', 'Ü', 'The ', 'The Ford!'].reduce(renamed, blank);
  expect(typed).toMatchObject({ name: 'The Ford!', id: 'the-ford' });
});

test('an id that was set by hand stays', () => {
  expect(renamed({ ...blank, id: 'mine' }, 'The Ford').id).toBe('mine');
});

test('each new empty field gets the lowest number that is free', () => {
  const drafts = [];
  for (let i = 0; i < 3; i++) drafts.push(namedApart(blank, drafts));
  expect(drafts.map(({ id }) => id)).toEqual(['my-battle', 'my-battle-2', 'my-battle-3']);
  expect(namedApart(blank, [drafts[0], drafts[2]]).name).toBe('My battle 2');
});
