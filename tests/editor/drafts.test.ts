import * as fake from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { asDraft } from '../../src/editor/draft.ts';

let tabs = 0;

/** A module of its own is a tab of its own. */
function newTab(): Promise<typeof import('../../src/editor/open-draft.ts')> {
  const address = `../../src/editor/open-draft.ts?tab=${++tabs}`;
  return import(/* @vite-ignore */ address);
}

const FROZEN_FILE =
  '{"format":"enfilade-scenario","version":1,"id":"a","system":"crimson-blues","name":"A","map":{"terrain":[".."]},"sides":[]}';
const named = (name: string) => asDraft({ ...JSON.parse(FROZEN_FILE), name });
const namesIn = async (tab) => (await tab.listDrafts()).drafts.map(({ file }) => file.name).sort();

beforeEach(() => {
  for (const [name, part] of Object.entries(fake)) if (name.startsWith('IDB')) vi.stubGlobal(name, part);
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => void vi.restoreAllMocks());

test('every change is stored, and typing is undone as one', async () => {
  const open = new (await newTab()).OpenDraft(named('A'));
  open.change(named('Ab'), 'name');
  open.change(named('Abc'), 'name');
  open.change(named('Z'));
  open.undo();
  open.undo();
  expect(open.file.value.name).toBe('A');
  open.redo();
  await open.settled();
  expect((await (await newTab()).openDraft(open.id.value)).file.value).toEqual(named('Abc'));
});

test('when two tabs change one draft, both are kept', async () => {
  const first = new (await newTab()).OpenDraft(named('A'));
  await first.save();
  const tab = await newTab();
  const second = await tab.openDraft(first.id.value);
  first.change(named('First'));
  await first.settled();
  second.change(named('Second'));
  second.change(named('Second again'));
  expect(await namesIn(tab)).toEqual(['First', 'Second again']);
  expect([first.forked.value, second.forked.value]).toEqual([false, true]);
});

test('full storage is named, the tab keeps the work, and a later save stores it', async () => {
  const tab = await newTab();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  const open = new tab.OpenDraft(named('A'));
  await open.save();
  expect([open.state.value, open.failure.value, tab.hasUnsavedWork()]).toEqual([
    'failed',
    'the browser’s storage is full',
    true,
  ]);
  expect(await tab.openDraft(open.id.value)).toBe(open);
  full.mockRestore();
  await open.save();
  expect([await namesIn(await newTab()), tab.hasUnsavedWork()]).toEqual([['A'], false]);
});

test('with no storage at all, the tab still lists its drafts', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const tab = await newTab();
  await new tab.OpenDraft(named('A')).save();
  expect(await namesIn(tab)).toEqual(['A']);
  expect((await tab.listDrafts()).failure).toMatch(/does not let the game use its storage/);
});

test('a draft of version 1 opens, and a newer one is refused and left alone', async () => {
  const database = await openDB('enfilade-drafts', 1, { upgrade: (fresh) => fresh.createObjectStore('drafts') });
  await database.put('drafts', { version: 1, revision: 'r', savedAt: 1, file: JSON.parse(FROZEN_FILE) }, 'old');
  await database.put('drafts', { version: 2 }, 'new');
  const tab = await newTab();
  expect(await tab.listDrafts()).toMatchObject({ drafts: [{ id: 'old' }], unreadable: [{ id: 'new' }] });
  await expect(tab.openDraft('new')).rejects.toThrow('The draft has version 2');
  await expect(tab.openDraft('other')).rejects.toThrow('no such draft');
});

test('a file that cannot be drawn is refused with its field', () => {
  expect(() => asDraft({ ...named('A'), map: { terrain: ['..', '.'] } })).toThrow('map.terrain[1]: has 1 squares');
  expect(() => asDraft({ ...named('A'), version: 2 })).toThrow('version 2');
});
