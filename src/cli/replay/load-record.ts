import { existsSync } from 'node:fs';
import { decodeText } from '../../formats/decode-text.ts';
import { readRecord } from '../../formats/record-file.ts';
import { recordIn } from '../../formats/record-link.ts';
import { type BattleRecord, LIMITS } from '../../formats/record.ts';
import { readFileAs } from '../files.ts';

/** Null unless the text is a link, or its fragment. The address itself is never visited. */
function fragmentOf(text: string): string | null {
  const start = /^[^{#]{0,2000}#(?=record=)/.exec(text);
  // Mail breaks long lines.
  return start && text.slice(start[0].length - 1).replace(/\s+/g, '');
}

function readRecordOrLink(bytes: Uint8Array): BattleRecord {
  const fragment = fragmentOf(decodeText(bytes));
  return fragment ? recordIn(fragment) : readRecord(bytes);
}

/** From a record's file, a file that holds a link, or a link itself. */
export function loadRecord(source: string): BattleRecord {
  const fragment = existsSync(source) ? null : fragmentOf(source);
  return fragment ? recordIn(fragment) : readFileAs(source, readRecordOrLink, LIMITS.megabytes);
}
