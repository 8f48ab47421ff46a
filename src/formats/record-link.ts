// A record in an address's fragment, which no server ever sees.
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { InputError } from '../rules/input-error.ts';
import { checkRecordSize, readRecord, writeRecord } from './record-file.ts';
import type { BattleRecord } from './record.ts';

const PREFIX = '#record=';
/** Every current browser takes an address of this length. */
export const LONGEST_LINK = 64_000;
/** Deflate can swell a thousandfold, so it is fed a little at a time. */
const MOUTHFUL = 1024;

/** Null if the record is too long for a link. */
export function fragmentFor(record: BattleRecord): string | null {
  const packed = deflateSync(strToU8(writeRecord(record)), { level: 9 });
  if ((packed.length * 4) / 3 + PREFIX.length > LONGEST_LINK) return null;
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpacked(base64: string): Uint8Array {
  const packed = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    checkRecordSize((size += chunk.length));
    chunks.push(chunk);
  });
  for (let at = 0; at < packed.length; at += MOUTHFUL)
    inflate.push(packed.subarray(at, at + MOUTHFUL), at + MOUTHFUL >= packed.length);
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** Throws an InputError that names the cause. */
export function recordIn(fragment: string): BattleRecord {
  if (!fragment.startsWith(PREFIX))
    throw new InputError('This link holds nothing that this Enfilade knows. It may be from a newer one.');
  if (fragment.length > LONGEST_LINK)
    throw new InputError(`The link is too long; the limit is ${LONGEST_LINK} characters.`);
  let bytes = new Uint8Array() as Uint8Array;
  try {
    bytes = unpacked(fragment.slice(PREFIX.length));
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  if (bytes.length === 0)
    throw new InputError('The link is damaged or cut short. Copy the whole of it, or ask for the file.');
  return readRecord(bytes);
}
