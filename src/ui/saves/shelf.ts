// The saves as the menu shows them, and what can be done with them.
import { signal } from '@preact/signals';
import { listSaves, type SaveList } from '../../battle/storage/save-list.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { explain } from './explain.ts';

export interface Refusal {
  readonly heading: string;
  readonly reason: string;
  /** A good file that could not be stored, and can still be opened. */
  readonly unstored?: BattleRecord;
}

/** Null until it has been read, and a sentence if it cannot be. */
export const shelf = signal<SaveList | string | null>(null);
export const isShelfOpen = signal(false);
export const refusal = signal<Refusal | null>(null);

export async function refreshShelf(): Promise<void> {
  shelf.value = await listSaves().catch(explain);
}

/** A failure is shown in a dialog under that heading. */
export function attempt(heading: string, action: () => Promise<unknown>): void {
  void action()
    .catch((error: unknown) => (refusal.value = { heading, reason: explain(error) }))
    .then(refreshShelf);
}

export function importFile(file: File): void {
  attempt(`${file.name} cannot be opened`, async () => {
    const [{ bytesIn, looksLikeOperation, recordIn }, { saveAs }] = await Promise.all([
      import('./opening.ts'),
      import('../../battle/storage/saves.ts'),
    ]);
    const bytes = await bytesIn(file);
    if (looksLikeOperation(bytes)) return (await import('../operations/doors.ts')).importOperation(bytes);
    const record = recordIn(bytes);
    try {
      await saveAs(record, record.title || file.name.replace(/\.json$/i, ''));
      isShelfOpen.value = true;
    } catch (error) {
      refusal.value = { heading: `${file.name} cannot be kept`, reason: explain(error), unstored: record };
    }
  });
}
