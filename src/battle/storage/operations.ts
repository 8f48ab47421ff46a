// Reading and writing an operation. Its battles are ordinary autosaves.
import { lastState } from '../../formats/patches.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { transact } from './database.ts';
import { ENTRY_VERSION, type OperationEntry, operationIn } from './operation-entry.ts';
import { titleFrom } from './saves.ts';
import { addingSave, freshId, removeSave } from './write-save.ts';

interface OperationChange extends Omit<OperationEntry, 'version' | 'revision' | 'time' | 'battles'> {
  /** The id of a save, or a record that has none yet. */
  readonly battles: readonly (string | BattleRecord)[];
}

function usable(stored: unknown): OperationEntry {
  const entry = operationIn(stored);
  if (entry instanceof Error) throw entry;
  return entry;
}

/** Throws an InputError that names the cause. */
export async function loadOperation(id: string): Promise<OperationEntry> {
  return usable(await transact('readonly', (transaction) => transaction.objectStore('operations').get(id)));
}

/** `seen` is the revision that was last read, if any. Null, with nothing written, if the entry is no longer that one. */
export function writeOperationEntry(
  id: string,
  seen: string | undefined,
  change: OperationChange,
): Promise<OperationEntry | null> {
  return transact('readwrite', async (transaction) => {
    const operations = transaction.objectStore('operations');
    const found = operationIn(await operations.get(id));
    const old = found instanceof Error ? undefined : found;
    if (old?.revision !== seen) return null;
    const battles: string[] = [];
    for (const battle of change.battles)
      battles.push(
        typeof battle === 'string' ? battle : (await addingSave(battle, lastState(battle), 'autosave')(transaction)).id,
      );
    for (const save of old?.battles ?? []) if (!battles.includes(save)) await removeSave(transaction, save);
    const title = old?.title ?? change.title;
    const entry: OperationEntry = {
      ...change,
      version: ENTRY_VERSION,
      revision: freshId(),
      title,
      battles,
      time: Date.now(),
    };
    await operations.put(entry, id);
    return entry;
  });
}

export function renameOperation(id: string, title: string): Promise<void> {
  return transact('readwrite', async (transaction) => {
    const operations = transaction.objectStore('operations');
    await operations.put({ ...usable(await operations.get(id)), title: titleFrom(title) }, id);
  });
}
