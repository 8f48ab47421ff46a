// Listing, reading and managing saves.
import { lastState } from '../../formats/patches.ts';
import { readRecord, writeRecord } from '../../formats/record-file.ts';
import { type BattleRecord, LONGEST_TITLE, type RecordHead } from '../../formats/record.ts';
import { InputError } from '../../rules/input-error.ts';
import { stepsOf, transact } from './database.ts';
import { type Head, headIn } from './head.ts';
import { ownSave } from './this-tab.ts';
import { createSave, type SaveMark } from './write-save.ts';

export interface Save {
  readonly id: string;
  readonly head: Head;
}

export interface Unreadable {
  readonly id: string;
  readonly reason: string;
}

export interface SaveList {
  /** The latest first. */
  readonly saves: readonly Save[];
  readonly unreadable: readonly Unreadable[];
}

export interface Loaded {
  readonly record: BattleRecord;
  /** Absent for a named save, which goes on in a new autosave. */
  readonly save?: SaveMark;
}

export function titleFrom(text: string): string {
  return text.trim().slice(0, LONGEST_TITLE);
}

function usableHead(stored: unknown): Head {
  const head = headIn(stored);
  if (head instanceof Error) throw head;
  return head;
}

export async function listSaves(): Promise<SaveList> {
  const [ids, stored] = await transact('readonly', (transaction) => {
    const heads = transaction.objectStore('heads');
    return Promise.all([heads.getAllKeys(), heads.getAll()]);
  });
  const saves: Save[] = [];
  const unreadable: Unreadable[] = [];
  for (const [i, id] of ids.entries()) {
    const head = headIn(stored[i] ?? null);
    if (head instanceof Error) unreadable.push({ id, reason: head.message });
    else saves.push({ id, head });
  }
  return { saves: saves.toSorted((a, b) => b.head.time - a.head.time), unreadable };
}

/** This tab's own unfinished battle, or else the latest of any tab. */
export function saveToContinue(saves: readonly Save[]): Save | undefined {
  const unfinished = saves.filter(({ head }) => head.kind === 'autosave' && head.outcome === null);
  const own = ownSave();
  return unfinished.find(({ id }) => id === own) ?? unfinished[0];
}

/** It passes the same checks as a file. Throws an InputError that names the cause. */
export async function loadSave(id: string): Promise<Loaded> {
  const [stored, opening, steps] = await transact('readonly', (transaction) =>
    Promise.all([
      transaction.objectStore('heads').get(id),
      transaction.objectStore('openings').get(id),
      transaction.objectStore('steps').getAll(stepsOf(id)),
    ]),
  );
  const { title, length, kind, revision } = usableHead(stored);
  if (!opening || steps.length !== length) throw new InputError('This save is damaged: part of it is missing.');
  let file: string;
  try {
    file = writeRecord({ ...(opening as RecordHead), title, steps: steps as BattleRecord['steps'] });
  } catch {
    throw new InputError('This save is damaged: it holds something that is not part of a record.');
  }
  const record = readRecord(new TextEncoder().encode(file));
  return kind === 'autosave' ? { record, save: { id, revision } } : { record };
}

export async function saveAs(record: BattleRecord, title: string): Promise<string> {
  return (await createSave({ ...record, title: titleFrom(title) }, lastState(record), 'named')).id;
}

export function renameSave(id: string, title: string): Promise<void> {
  return transact('readwrite', async (transaction) => {
    const heads = transaction.objectStore('heads');
    await heads.put({ ...usableHead(await heads.get(id)), title: titleFrom(title) }, id);
  });
}

export function deleteSave(id: string): Promise<void> {
  return transact('readwrite', async (transaction) => {
    await transaction.objectStore('heads').delete(id);
    await transaction.objectStore('openings').delete(id);
    await transaction.objectStore('steps').delete(stepsOf(id));
  });
}
