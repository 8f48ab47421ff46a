// The list of saves. The menu loads this, so it must not import the rules.
import { transact } from './database.ts';
import { type Head, headIn } from './head.ts';
import { type OperationEntry, operationIn } from './operation-entry.ts';
import { ownSave } from './this-tab.ts';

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

function latestFirst<Item extends Save | SavedOperation>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.head.time - a.head.time);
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
