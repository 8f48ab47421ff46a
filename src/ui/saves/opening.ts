// Going from a save, a file or a link to a screen.
import { setupOf } from '../../battle/setup.ts';
import { type Loaded, loadSave } from '../../battle/storage/saves.ts';
import { decodeText } from '../../formats/decode-text.ts';
import { checkRecordSize, readRecord } from '../../formats/record-file.ts';
import { recordIn as recordInLink } from '../../formats/record-link.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { InputError } from '../../rules/input-error.ts';
import { go, type Place } from '../places.ts';

export function goOn({ record, save }: Loaded): void {
  go({ screen: 'battle', setup: setupOf(record), record, save });
}

export async function goOnWithSave(id: string): Promise<void> {
  goOn(await loadSave(id));
}

export function watch({ record }: Loaded): void {
  // It refuses an unknown player here, where that can still be said in a dialog.
  setupOf(record);
  go({ screen: 'replay', record });
}

export function placeOfOperation(id: string): Place {
  return { screen: 'menu', page: { page: 'operations', detail: `saved/${id}` } };
}

export function showOperation(id: string): void {
  go(placeOfOperation(id));
}

/** Into its battle if one is under way, and otherwise to its map. */
export async function goOnWithOperation(id: string): Promise<void> {
  await (await import('../operations/doors.ts')).continueSaved(id);
}

/** Throws an InputError that names the cause. */
export function placeOfLink(fragment: string): Place {
  const record = recordInLink(fragment);
  const setup = setupOf(record);
  return record.steps.length === 0 ? { screen: 'battle', setup, record } : { screen: 'replay', record };
}

/** Throws an InputError that names the cause. */
export async function bytesIn(file: File): Promise<Uint8Array> {
  checkRecordSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('The browser could not read it. It may be a folder, or it may have been moved.');
  });
  return new Uint8Array(bytes);
}

/** Saved or not, and even if it is damaged. */
export function looksLikeOperation(bytes: Uint8Array): boolean {
  return /"format"\s*:\s*"enfilade-(saved-)?operation"/.test(decodeText(bytes));
}

/** Throws an InputError that names the cause. */
export function recordIn(bytes: Uint8Array): BattleRecord {
  const record = readRecord(bytes);
  setupOf(record);
  return record;
}
