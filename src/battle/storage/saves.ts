// Reading and managing saves.
import { lastState } from '../../formats/patches.ts';
import { readRecord, writeRecord } from '../../formats/record-file.ts';
import { type BattleRecord, LONGEST_TITLE, type RecordHead } from '../../formats/record.ts';
import { InputError } from '../../rules/input-error.ts';
import { stepsOf, transact } from './database.ts';
import { type Head, headIn } from './head.ts';
import { operationIn } from './operation-entry.ts';
import { createSave, removeSave, type SaveMark } from './write-save.ts';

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

/** Of a battle, or of an operation with all its battles. */
export function deleteSave(id: string): Promise<void> {
  return transact('readwrite', async (transaction) => {
    const operations = transaction.objectStore('operations');
    const entry = operationIn(await operations.get(id));
    await operations.delete(id);
    for (const save of [id, ...(entry instanceof Error ? [] : entry.battles)]) await removeSave(transaction, save);
  });
}
