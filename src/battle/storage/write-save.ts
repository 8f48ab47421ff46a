import type { BattleRecord, RecordedStep, RecordHead } from '../../formats/record.ts';
import type { State } from '../../rules/match/table.ts';
import { stepsOf, transact, type Transaction } from './database.ts';
import { type Head, headIn, summaryOf } from './head.ts';

/** A save as someone last saw it. */
export interface SaveMark {
  readonly id: string;
  readonly revision: string;
}

/** `crypto.randomUUID` is missing from pages that are served over plain HTTP. */
export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

async function putSteps(
  transaction: Transaction<'readwrite'>,
  id: string,
  from: number,
  steps: readonly RecordedStep[],
): Promise<void> {
  const store = transaction.objectStore('steps');
  await Promise.all(steps.map(async (step, i) => store.put(step, [id, from + i])));
}

/** The work of adding a save, for any transaction. The live steps are read at once. */
export function addingSave(
  record: BattleRecord,
  state: State,
  kind: Head['kind'],
): (transaction: Transaction<'readwrite'>) => Promise<SaveMark> {
  const { steps: live, ...rest } = record;
  const [opening, steps]: [RecordHead, RecordedStep[]] = [rest, [...live]];
  const [id, revision] = [freshId(), freshId()];
  const head: Head = { ...summaryOf(record, steps.length, state), kind, revision };
  return async (transaction) => {
    await transaction.objectStore('openings').add(opening, id);
    await putSteps(transaction, id, 0, steps);
    await transaction.objectStore('heads').add(head, id);
    return { id, revision };
  };
}

export function createSave(record: BattleRecord, state: State, kind: Head['kind']): Promise<SaveMark> {
  return transact('readwrite', addingSave(record, state, kind));
}

export async function removeSave(transaction: Transaction<'readwrite'>, id: string): Promise<void> {
  await transaction.objectStore('heads').delete(id);
  await transaction.objectStore('openings').delete(id);
  await transaction.objectStore('steps').delete(stepsOf(id));
}

/** Replaces the steps from that index on. Null, with nothing written, if the save is no longer as it was last seen. */
export function extendSave(seen: SaveMark, record: BattleRecord, from: number, state: State): Promise<SaveMark | null> {
  const { id } = seen;
  const steps = record.steps.slice(from);
  const summary = summaryOf(record, record.steps.length, state);
  return transact('readwrite', async (transaction) => {
    const heads = transaction.objectStore('heads');
    const head = headIn(await heads.get(id));
    if (head instanceof Error || head.kind !== 'autosave' || head.revision !== seen.revision || head.length < from)
      return null;
    // Only opening a battle must not take it from another tab.
    if (steps.length === 0 && summary.length === head.length) return seen;
    if (summary.length < head.length) await transaction.objectStore('steps').delete(stepsOf(id, summary.length));
    await putSteps(transaction, id, from, steps);
    const revision = freshId();
    await heads.put({ ...head, ...summary, title: head.title, revision }, id);
    return { id, revision };
  });
}
