// Compressed layers. Each stops as soon as it has given more than its layer can hold.
import { InputError } from '../../../rules/input-error.ts';
import { quoted } from '../words.ts';

/** Calls `take` with each piece of the result. */
type Unpack = (bytes: Uint8Array, size: number, take: (piece: Uint8Array) => void) => void;

/** Deflate can swell a thousandfold, so it is fed a little at a time. */
const MOUTHFUL = 1024;

async function inflater(compression: 'zlib' | 'gzip'): Promise<Unpack> {
  const { Gunzip, Unzlib } = await import('fflate');
  return (bytes, _size, take) => {
    const stream = compression === 'zlib' ? new Unzlib(take) : new Gunzip(take);
    for (let at = 0; at < bytes.length; at += MOUTHFUL)
      stream.push(bytes.subarray(at, at + MOUTHFUL), at + MOUTHFUL >= bytes.length);
  };
}

/**
 * The library allocates whatever window a Zstandard frame asks for, and moves all of it after each block. So the frame
 * is rewritten to ask for no more than the layer needs, and it must be the only one, with no glut of blocks.
 */
function tamedFrame(bytes: Uint8Array, size: number): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(0, true) !== 0xfd2fb528) throw new Error('It is not a frame.');
  const flags = view.getUint8(4);
  const hasWindow = (flags & 0x20) === 0;
  const start = 5 + Number(hasWindow) + [0, 1, 2, 4][flags & 3]! + [Number(!hasWindow), 2, 4, 8][flags >> 6]!;
  let end = start;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (blocks > 16 + size / 1024) throw new Error('It has too many blocks.');
    const header = view.getUint16(end, true) | (view.getUint8(end + 2) << 16);
    const isOneByteRepeated = (header & 6) === 2;
    end += 3 + (isOneByteRepeated ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  const checksum = flags & 4;
  if (end + checksum !== bytes.length) throw new Error('It is not one whole frame.');
  const windowPower = Math.max(11, Math.ceil(Math.log2(size + 1)));
  const frame = new Uint8Array(6 + end - start);
  frame.set([...bytes.subarray(0, 4), 0, (windowPower - 10) << 3]);
  frame.set(bytes.subarray(start, end), 6);
  return frame;
}

/** Loads only the library that is needed. */
export async function unpackerFor(compression: string): Promise<Unpack> {
  if (compression === '') return (bytes, _size, take) => take(bytes);
  if (compression === 'zlib' || compression === 'gzip') return inflater(compression);
  if (compression !== 'zstd')
    throw new InputError(`it is compressed with ${quoted(compression)}; only zlib, gzip and zstd can be read`);
  const { Decompress } = await import('fzstd');
  return (bytes, size, take) => new Decompress(take).push(tamedFrame(bytes, size), true);
}
