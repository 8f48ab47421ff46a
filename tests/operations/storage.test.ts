// oxlint-disable-next-line import/no-unassigned-import -- it provides the globals that a browser has.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deleteDB, openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { Recording } from '../../src/battle/recording.ts';
import { Autosave } from '../../src/battle/storage/autosave.ts';
import { transact } from '../../src/battle/storage/database.ts';
import { listSaves, saveToContinue } from '../../src/battle/storage/save-list.ts';
import { deleteSave, loadSave } from '../../src/battle/storage/saves.ts';
import { take } from '../../src/battle/taking.ts';
import { readRecord } from '../../src/formats/record-file.ts';
import { OPERATIONS } from '../../src/operations/catalogue.ts';
import { KeptOperation } from '../../src/operations/kept-operation.ts';
import { beginOperation } from '../../src/operations/progress.ts';

async function underWay(operation = OPERATIONS[0]!) {
  const kept = new KeptOperation({ title: '', progress: beginOperation(operation, 'test'), records: [] });
  await kept.setOut('brod-ferry', 'recruit');
  return kept;
}

/** As the battle's screen would store it. */
async function concedes(kept: KeptOperation, side = 'orange') {
  const { record, save } = await kept.battle(-1);
  const recording = new Recording(record);
  recording.add(take(recording.state, { type: 'concede', side }));
  const autosave = new Autosave(save);
  await autosave.keep(recording.record, 0, recording.state);
  return { record: recording.record, save: autosave.save };
}

afterEach(async () => {
  vi.restoreAllMocks();
  const { saves, operations } = await listSaves();
  for (const { id } of [...saves, ...operations]) await deleteSave(id);
});

test('a database of version 1 keeps its saves, and gains operations', async () => {
  const record = readRecord(
    readFileSync(new URL('../records/version-1/crimson-blues-unfinished.json', import.meta.url)),
  );
  const { steps, ...opening } = record;
  await deleteDB('enfilade');
  const old = await openDB('enfilade', 1, {
    upgrade: (database) => ['heads', 'openings', 'steps'].forEach((store) => database.createObjectStore(store)),
  });
  const head = {
    version: 1,
    revision: 'r',
    kind: 'autosave',
    title: record.title,
    scenario: 'Old',
    system: 'crimson-blues',
  };
  await old.put(
    'heads',
    { ...head, round: 2, outcome: null, practice: false, players: [], time: 1, length: steps.length },
    'old',
  );
  await old.put('openings', opening, 'old');
  for (const [i, step] of steps.entries()) await old.put('steps', step, ['old', i]);
  old.close();
  const kept = await underWay();
  expect((await loadSave('old')).record).toEqual(record);
  expect(await listSaves()).toMatchObject({ saves: [{ id: 'old' }], operations: [{ id: kept.id }], unreadable: [] });
});

test('an operation is listed with its battle inside it, is offered by Continue, and is deleted whole', async () => {
  const kept = await underWay();
  await kept.rename('  Second try ');
  const { saves, operations } = await listSaves();
  expect(saves).toEqual([]);
  expect(saveToContinue(saves, operations)).toMatchObject({
    head: { title: 'Second try' },
    battle: { scenario: 'Brod Ferry' },
  });
  await deleteSave(kept.id);
  expect(await transact('readonly', (transaction) => transaction.objectStore('openings').count())).toBe(0);
});

test('a battle that ended before the tab was closed is settled on opening, by the save’s own copy of the operation', async () => {
  const kept = await underWay({ ...OPERATIONS[0]!, name: 'As it once was' });
  await concedes(kept);
  const again = await KeptOperation.load(kept.id);
  await again.catchUp();
  const { progress, records } = await (await KeptOperation.load(kept.id)).whole();
  expect(progress).toMatchObject({
    operation: { name: 'As it once was' },
    underWay: null,
    attempts: [{ result: 'won' }],
  });
  expect(records.map(({ steps }) => steps.length)).toEqual([1]);
});

test('a battle that is left before its first command is put off, and leaves no save', async () => {
  const kept = await underWay();
  await kept.takeBack(await kept.battle(-1));
  expect(await listSaves()).toMatchObject({ saves: [], operations: [{ head: { battles: [], fighting: false } }] });
});

test('a tab that another has overtaken writes nothing, and takes up what is stored', async () => {
  const first = await underWay();
  const second = await KeptOperation.load(first.id);
  const unplayed = await second.battle(-1);
  await first.takeBack(await concedes(first));
  await expect(second.takeBack(unplayed)).rejects.toThrow('another tab');
  expect(second.progress.value.attempts).toHaveLength(1);
  expect((await second.whole()).records).toHaveLength(1);
});

test('with storage full it plays on from memory, says so, and catches up later', async () => {
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const kept = await underWay();
  await kept.takeBack(await concedes(kept));
  expect(kept.trouble.value).toContain('storage is full');
  full.mockRestore();
  await kept.setOut('sawmill', 'recruit');
  expect(kept.trouble.value).toBeNull();
  expect((await (await KeptOperation.load(kept.id)).whole()).records).toHaveLength(2);
});

test('the list of saves says where an operation stands, after a defeat as after a victory', async () => {
  const stage = async () => (await listSaves()).operations[0]!.head.stage;
  const kept = await underWay();
  const { scenario, opening } = (await kept.battle(-1)).record;
  expect(await stage()).toBe('At the start');
  await kept.takeBack(await concedes(kept, opening.state.sides[0]!.id));
  expect(await stage()).toBe(`Lost at ${scenario.name}`);
  await kept.setOut('brod-ferry', 'recruit');
  await kept.takeBack(await concedes(kept));
  expect(await stage()).toBe(`After ${scenario.name}`);
});
