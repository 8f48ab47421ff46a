// Going from a save, a file or a link to a screen.
import { setupOf } from '../../battle/setup.ts';
import type { Loaded } from '../../battle/storage/saves.ts';
import { checkRecordSize, readRecord } from '../../formats/record-file.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { InputError } from '../../rules/input-error.ts';
import { go, type Place } from '../places.ts';

export function goOn({ record, save }: Loaded): void {
  go({ screen: 'battle', setup: setupOf(record), record, save });
}

export function watch({ record }: Loaded): void {
  // It refuses an unknown player here, where that can still be said in a dialog.
  setupOf(record);
  go({ screen: 'replay', record });
}

export function placeOfLinked(record: BattleRecord): Place {
  const setup = setupOf(record);
  return record.steps.length === 0 ? { screen: 'battle', setup, record } : { screen: 'replay', record };
}

/** Throws an InputError that names the cause. */
export async function recordInFile(file: File): Promise<BattleRecord> {
  checkRecordSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('The browser could not read it. It may be a folder, or it may have been moved.');
  });
  const record = readRecord(new Uint8Array(bytes));
  setupOf(record);
  return record;
}
