// Listing, reading and managing saves.
import { lastState } from '../../formats/patches.ts';
import { readRecord, writeRecord } from '../../formats/record-file.ts';
import { type BattleRecord, LONGEST_TITLE, type RecordHead } from '../../formats/record.ts';
import { InputError } from '../../rules/input-error.ts';
import { stepsOf, transact } from './database.ts';
import { type Head, headIn } from './head.ts';
import { type OperationEntry, operationIn } from './operation-entry.ts';
import { ownSave } from './this-tab.ts';
import { createSave, removeSave, type SaveMark } from './write-save.ts';

export interface Save {
  readonly id: string;
  readonly head: Head;
}

export interface SavedOperation {
  readonly id: string;
  readonly head: OperationEntry;
  /** The battle that is under way. */
  readonly battle: Head | undefined;
}

export interface Unreadable {
  readonly id: string;
  readonly reason: string;
}

export interface SaveList {
  /** The latest first. An operation's battles are not among them. */
  readonly saves: readonly Save[];
  readonly operations: readonly SavedOperation[];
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

function latestFirst<Item extends Save | SavedOperation>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.head.time - a.head.time);
}

function usableHead(stored: unknown): Head {
  const head = headIn(stored);
  if (head instanceof Error) throw head;
  return head;
}

export async function listSaves(): Promise<SaveList> {
  const [ids, stored, operationIds, entries] = await transact('readonly', (transaction) => {
    const [heads, operations] = [transaction.objectStore('heads'), transaction.objectStore('operations')];
    return Promise.all([heads.getAllKeys(), heads.getAll(), operations.getAllKeys(), operations.getAll()]);
  });
  const heads = new Map(ids.map((id, i) => [id, headIn(stored[i] ?? null)]));
  const operations: SavedOperation[] = [];
  const unreadable: Unreadable[] = [];
  for (const [i, id] of operationIds.entries()) {
    const entry = operationIn(entries[i] ?? null);
    if (entry instanceof Error) {
      unreadable.push({ id, reason: entry.message });
      continue;
    }
    const latest = heads.get(entry.battles.at(-1) ?? '');
    const battle = entry.fighting && !(latest instanceof Error) ? latest : undefined;
    operations.push({ id, head: { ...entry, time: Math.max(entry.time, battle?.time ?? 0) }, battle });
    for (const own of entry.battles) heads.delete(own);
  }
  const saves: Save[] = [];
  for (const [id, head] of heads) {
    if (head instanceof Error) unreadable.push({ id, reason: head.message });
    else saves.push({ id, head });
  }
  return { saves: latestFirst(saves), operations: latestFirst(operations), unreadable };
}

/** This tab's own unfinished battle or operation, or else the latest of any tab. */
export function saveToContinue(
  saves: readonly Save[],
  operations: readonly SavedOperation[] = [],
): Save | SavedOperation | undefined {
  const battles = saves.filter(({ head }) => head.kind === 'autosave' && head.outcome === null);
  const unfinished = latestFirst([...battles, ...operations.filter(({ head }) => !head.over)]);
  const own = ownSave() ?? '';
  return (
    unfinished.find(({ id, head }) => id === own || ('battles' in head && head.battles.includes(own))) ?? unfinished[0]
  );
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
