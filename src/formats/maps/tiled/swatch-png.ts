// A tile of one colour, so that an exported map shows in Tiled without a file beside it.
import { gzipSync, strToU8, zlibSync } from 'fflate';

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function chunk(type: string, content: Iterable<number>): number[] {
  const body = Uint8Array.from([...strToU8(type), ...content]);
  // Gzip ends with the same CRC, the other way round.
  const crc = gzipSync(body, { mtime: 0 }).slice(-8, -4).toReversed();
  return [...bigEndian(body.length - type.length), ...body, ...crc];
}

/** The colour is written #rrggbb. */
export function swatchPng(colour: string, side: number): Uint8Array {
  return Uint8Array.from([
    0x89,
    ...strToU8('PNG\r\n\u001a\n'),
    // Eight bits for each pixel, which names a colour of the palette.
    ...chunk('IHDR', [...bigEndian(side), ...bigEndian(side), 8, 3, 0, 0, 0]),
    ...chunk('PLTE', bigEndian(parseInt(colour.slice(1), 16)).slice(1)),
    ...chunk('IDAT', zlibSync(new Uint8Array((side + 1) * side))),
    ...chunk('IEND', []),
  ]);
}
