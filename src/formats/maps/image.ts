// What a picture's header says, so that none is decoded before its size is known.
import { imageMeta } from 'image-meta';
import { InputError } from '../../rules/input-error.ts';
import { fromBase64 } from '../base64.ts';

/** The most that Dungeondraft exports. */
const LONGEST_SIDE = 16_384;
const TYPES_BY_START = { iVBORw0KGg: 'image/png', '/9j/': 'image/jpeg', UklGR: 'image/webp' };

interface CheckedImage {
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
}

export function base64In(address: string): string {
  return address.startsWith('data:') ? address.slice(address.indexOf(',') + 1) : address;
}

function sizeIn(bytes: Uint8Array): { width?: number; height?: number } {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}

/** Takes base64, bare or as a `data:` address. Throws an InputError that names the cause. */
export function checkImage(address: string): CheckedImage {
  const base64 = base64In(address);
  const type = Object.entries(TYPES_BY_START).find(([start]) => base64.startsWith(start))?.[1];
  if (!type) throw new InputError('The picture is not a PNG, a JPEG or a WebP.');
  const bytes = fromBase64(base64);
  const { width, height } = bytes ? sizeIn(bytes) : {};
  if (!bytes || !width || !height) throw new InputError('The picture is damaged.');
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new InputError(`The picture has ${width} × ${height} pixels; the limit is ${LONGEST_SIDE} a side.`);
  return { type, bytes, width, height };
}
