// A record in an address's fragment.
import { InputError } from '../rules/input-error.ts';
import { checkLinkLength, LONGEST_LINK, packed, unpacked } from './packed-link.ts';
import { checkRecordSize, readRecord, writeRecord } from './record-file.ts';
import type { BattleRecord } from './record.ts';

const PREFIX = '#record=';

/** Null if the record is too long for a link. */
export function fragmentFor(record: BattleRecord): string | null {
  const fragment = PREFIX + packed(writeRecord(record));
  return fragment.length > LONGEST_LINK ? null : fragment;
}

/** Throws an InputError that names the cause. */
export function recordIn(fragment: string): BattleRecord {
  if (!fragment.startsWith(PREFIX))
    throw new InputError('This link holds nothing that this Enfilade knows. It may be from a newer one.');
  checkLinkLength(fragment);
  const bytes = unpacked(fragment.slice(PREFIX.length), checkRecordSize);
  if (!bytes) throw new InputError('The link is damaged or cut short. Copy the whole of it, or ask for the file.');
  return readRecord(bytes);
}
