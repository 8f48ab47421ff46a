// oxlint-disable-next-line import/no-unassigned-import -- it provides the globals that a browser has.
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Autosave } from '../../src/battle/storage/autosave.ts';
import { transact } from '../../src/battle/storage/database.ts';
import { listSaves, saveToContinue } from '../../src/battle/storage/save-list.ts';
import { deleteSave, loadSave, renameSave, saveAs } from '../../src/battle/storage/saves.ts';
import { lastState } from '../../src/formats/patches.ts';
import type { BattleRecord } from '../../src/formats/record.ts';
import { fileNameFor } from '../../src/ui/saves/download.ts';
import { run } from './run.ts';

const { battle, stopped } = run('duel', ['recruit', 'recruit']);
await stopped;
const whole = JSON.parse(JSON.stringify(battle.record)) as BattleRecord;
const upTo = (length: number) => ({ ...whole, steps: whole.steps.slice(0, length) });

/** The same moment by another road, as far as storage can tell. */
function otherwiseFrom(from: number, length: number): BattleRecord {
  return { ...whole, steps: upTo(length).steps.map((step, i) => (i < from ? step : { ...step, asked: true })) };
}

const keep = (autosave: Autosave, record: BattleRecord, from: number) => autosave.keep(record, from, lastState(record));
const stored = async (autosave: Autosave) => (await loadSave(autosave.save!.id)).record;

async function begun(length: number) {
  const autosave = new Autosave();
  await keep(autosave, upTo(length), length);
  return autosave;
}

async function overwrite(store: string, key: IDBValidKey, value: unknown) {
  const database = await openDB('enfilade');
  await (value === undefined ? database.delete(store, key) : database.put(store, value, key));
  database.close();
}

/** Steps still go in, so that a write fails half-way. */
function fillStorage() {
  const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')!.value as IDBObjectStore['put'];
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...entry) {
    if (this.name === 'heads') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, entry);
  });
}

beforeEach(async () => {
  const { saves, unreadable } = await listSaves();
  for (const { id } of [...saves, ...unreadable]) await deleteSave(id);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('each command writes only its own step and the head', async () => {
  const autosave = await begun(0);
  const [put, add] = [vi.spyOn(IDBObjectStore.prototype, 'put'), vi.spyOn(IDBObjectStore.prototype, 'add')];
  for (let i = 0; i < whole.steps.length; i++) await keep(autosave, upTo(i + 1), i);
  expect(put).toHaveBeenCalledTimes(2 * whole.steps.length);
  expect(add).not.toHaveBeenCalled();
  expect(await stored(autosave)).toEqual(whole);
  const { saves } = await listSaves();
  expect(saves.map(({ head }) => head.outcome)).toEqual([expect.stringMatching(/ won$/)]);
  expect(saveToContinue(saves)).toBeUndefined();
});

test('changes that come during a write are written together', async () => {
  const autosave = await begun(0);
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  for (let i = 0; i < 5; i++) void keep(autosave, upTo(i + 1), i);
  await autosave.flush();
  expect(transaction).toHaveBeenCalledTimes(2);
  expect(await stored(autosave)).toEqual(upTo(5));
});

test('an undo deletes the steps beyond the end, and what is played instead replaces them', async () => {
  const autosave = await begun(5);
  await keep(autosave, upTo(2), 2);
  expect(await stored(autosave)).toEqual(upTo(2));
  await keep(autosave, otherwiseFrom(2, 4), 2);
  expect(await stored(autosave)).toEqual(otherwiseFrom(2, 4));
});

test('of two tabs with one battle, the second to play forks', async () => {
  const first = await begun(2);
  const second = new Autosave((await loadSave(first.save!.id)).save);
  await keep(second, upTo(2), 2);
  await keep(first, upTo(4), 2);
  await keep(second, otherwiseFrom(2, 3), 2);
  expect(first.trouble.value).toBeNull();
  expect(second.trouble.value).toContain('goes on in a new autosave');
  expect(await stored(first)).toEqual(upTo(4));
  expect(await stored(second)).toEqual(otherwiseFrom(2, 3));
});

test('a battle whose save was deleted goes on in a new one', async () => {
  const autosave = await begun(2);
  await deleteSave(autosave.save!.id);
  await keep(autosave, upTo(3), 2);
  expect(autosave.trouble.value).toContain('deleted');
  expect(await stored(autosave)).toEqual(upTo(3));
});

test('a renamed autosave keeps its name, and does not fork', async () => {
  const autosave = await begun(2);
  await renameSave(autosave.save!.id, ' Tuesday ');
  await keep(autosave, upTo(3), 2);
  expect((await listSaves()).saves).toHaveLength(1);
  expect(await stored(autosave)).toEqual({ ...upTo(3), title: 'Tuesday' });
});

test('full storage is reported and harms nothing, and a later write catches up', async () => {
  const autosave = await begun(3);
  const { id } = autosave.save!;
  const full = fillStorage();
  await keep(autosave, upTo(1), 1);
  await keep(autosave, otherwiseFrom(1, 4), 1);
  expect(autosave.trouble.value).toContain('storage is full');
  expect(autosave.save).toBeUndefined();
  expect((await loadSave(id)).record).toEqual(upTo(3));
  full.mockRestore();
  await keep(autosave, otherwiseFrom(1, 5), 4);
  expect(autosave.trouble.value).toBeNull();
  expect((await loadSave(id)).record).toEqual(otherwiseFrom(1, 5));
});

test('forbidden storage is reported, and used once it is allowed', async () => {
  const forbidden = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const autosave = await begun(1);
  expect(autosave.trouble.value).toContain('does not let the game use');
  forbidden.mockRestore();
  await keep(autosave, upTo(2), 1);
  expect(await stored(autosave)).toEqual(upTo(2));
});

test('play waits for hung storage only once', async () => {
  const autosave = await begun(1);
  let hanging = true;
  const hang = transact('readwrite', async (transaction) => {
    for (;;) if ((await transaction.objectStore('heads').count()) === 0 || !hanging) return;
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const kept = keep(autosave, upTo(2), 1);
  vi.runAllTimers();
  await kept;
  await keep(autosave, upTo(3), 2);
  expect(autosave.trouble.value).toContain('does not answer');
  vi.useRealTimers();
  hanging = false;
  await hang;
  await vi.waitFor(() => expect(autosave.trouble.value).toBeNull());
  expect(await stored(autosave)).toEqual(upTo(3));
});

test('a named save is loaded without a place to write to, and Continue prefers this tab’s autosave', async () => {
  const named = await loadSave(await saveAs(upTo(3), 'Before the charge'));
  expect(named).toEqual({ record: { ...upTo(3), title: 'Before the charge' } });
  expect(saveToContinue((await listSaves()).saves)).toBeUndefined();
  const ids = [(await begun(1)).save!.id, (await begun(2)).save!.id];
  for (const id of ids) {
    vi.stubGlobal('sessionStorage', { getItem: () => id });
    expect(saveToContinue((await listSaves()).saves)?.id).toBe(id);
  }
});

test('damaged and newer entries are named, and the rest still load', async () => {
  const [good, gap, bent, newer] = [await begun(3), await begun(3), await begun(3), await begun(3)];
  await overwrite('heads', 'junk', 7);
  await overwrite('steps', [gap.save!.id, 1], undefined);
  await overwrite('steps', [bent.save!.id, 1], { ...whole.steps[1], patch: [{ op: 'remove', path: '/sides' }] });
  const { id } = newer.save!;
  await overwrite('heads', id, { version: 99 });
  await expect(stored(gap)).rejects.toThrow('part of it is missing');
  await expect(stored(bent)).rejects.toThrow('damaged at command 2');
  await expect(loadSave(id)).rejects.toThrow('version 99');
  await expect(renameSave(id, 'Mine')).rejects.toThrow('version 99');
  await keep(newer, upTo(4), 3);
  expect((await listSaves()).unreadable).toEqual([
    { id, reason: expect.stringContaining('version 99') },
    { id: 'junk', reason: expect.stringContaining('damaged') },
  ]);
  expect(await stored(good)).toEqual(upTo(3));
});

test.each([
  ['../../Tuesday.exe', 'enfilade-tuesday-exe.json'],
  ['<>', 'enfilade-battle.json'],
  ['', 'enfilade-the-duel.json'],
])('the title %j gives the file name %s', (title, name) => {
  expect(fileNameFor({ ...whole, title })).toBe(name);
});
