// Text packed for an address's fragment, which no server ever sees.
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { InputError } from '../rules/input-error.ts';
import { fromBase64, toBase64 } from './base64.ts';

/** Every current browser takes an address of this length. */
export const LONGEST_LINK = 64_000;
/** Deflate can swell a thousandfold, so it is fed a little at a time. */
const MOUTHFUL = 1024;

/** Deflated, in base64url. */
export function packed(text: string): string {
  const base64 = toBase64(deflateSync(strToU8(text), { level: 9 }));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function checkLinkLength(fragment: string): void {
  if (fragment.length > LONGEST_LINK)
    throw new InputError(`The link is too long; the limit is ${LONGEST_LINK} characters.`);
}

function inflated(bytes: Uint8Array, checkSize: (bytes: number) => void): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  });
  for (let at = 0; at < bytes.length; at += MOUTHFUL)
    inflate.push(bytes.subarray(at, at + MOUTHFUL), at + MOUTHFUL >= bytes.length);
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** Null if it is damaged or cut short. `checkSize` stops the unpacking by throwing an InputError. */
export function unpacked(base64: string, checkSize: (bytes: number) => void): Uint8Array | null {
  const deflated = fromBase64(base64.replaceAll('-', '+').replaceAll('_', '/'));
  if (!deflated) return null;
  try {
    const bytes = inflated(deflated, checkSize);
    return bytes.length > 0 ? bytes : null;
  } catch (error) {
    if (error instanceof InputError) throw error;
    return null;
  }
}
