import { type GridMap, MAX_MAP_SIDE } from '../rules/board/grid-map.ts';
import { mapSchema, rowFault } from '../rules/board/map-schema.ts';
import type { Square } from '../rules/board/square.ts';
import { InputError } from '../rules/input-error.ts';
import { decodeText } from './decode-text.ts';

export interface Start extends Square {
  /** From 1 to 4. */
  readonly side: number;
}

export interface TextMap {
  readonly map: GridMap;
  /** By row, then by column. */
  readonly starts: readonly Start[];
}

const START = /[1-4]/g;

/** Reads a map of one character for each square. Throws an InputError that names the line. */
export function readTextMap(bytes: Uint8Array): TextMap {
  const lines = decodeText(bytes)
    .split('\n')
    .map((line) => line.trimEnd());
  const top = lines.findIndex(Boolean);
  if (top < 0) throw new InputError('The map is empty.');
  const rows = lines.slice(top, lines.findLastIndex(Boolean) + 1);
  if (rows.length > MAX_MAP_SIDE) {
    throw new InputError(`The map has ${rows.length} rows; the limit is ${MAX_MAP_SIDE}.`);
  }
  const terrain = rows.map((row) => row.replace(START, '.').toLowerCase());
  terrain.forEach((row, y) => {
    const fault = rowFault(row, terrain[0]!.length);
    if (fault) throw new InputError(`The map is not valid: line ${top + y + 1}: ${fault}`);
  });
  const starts = rows.flatMap((row, y) =>
    Array.from(row.matchAll(START), (digit) => ({ x: digit.index, y, side: Number(digit[0]) })),
  );
  return { map: mapSchema.parse({ terrain }), starts };
}
