// A map of one character for each square.
import { MAX_MAP_SIDE } from '../rules/board/grid-map.ts';
import { rowFault } from '../rules/board/map-schema.ts';
import { InputError } from '../rules/input-error.ts';
import { decodeText } from './decode-text.ts';
import { gridFrom, isStartDigit, START_DIGITS } from './maps/grid.ts';
import { type ImportedMap, terrainCalled } from './maps/imported-map.ts';

const MOST_TITLES = 5;
const SPACED_OUT = /^\S( \S)+$/;

interface Line {
  readonly number: number;
  readonly text: string;
}

/** It stops at the limit, however many lines there are. */
function filledLines(text: string): Line[] {
  const lines: Line[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end).trim();
    if (line !== '' && lines.push({ number, text: line }) > MAX_MAP_SIDE + MOST_TITLES)
      throw new InputError(`The map has too many rows; the limit is ${MAX_MAP_SIDE}.`);
    start = end;
  }
  return lines;
}

/** Words, and not a row with a slip of the finger in it. */
function isTitle({ text }: Line, last: Line): boolean {
  const letters = text.slice(0, MAX_MAP_SIDE).match(/[\p{L}\p{N}]/gu) ?? [];
  const foreign = letters.filter((letter) => !terrainCalled(letter) && !isStartDigit(letter)).length;
  return foreign >= (text.length === last.text.length ? Math.max(2, text.length / 2) : 2);
}

/** Throws an InputError that names the line. */
export function readTextGrid(text: string): ImportedMap {
  const lines = filledLines(text);
  const last = lines.at(-1);
  if (!last) throw new InputError('The map is empty.');
  const top = lines.findIndex((line, i) => line === last || i === MOST_TITLES || !isTitle(line, last));
  const body = lines.slice(top);
  if (body.length > MAX_MAP_SIDE)
    throw new InputError(`The map has ${body.length} rows; the limit is ${MAX_MAP_SIDE}.`);
  const isSpaced = body.every((line) => line.text.length < 2 * MAX_MAP_SIDE && SPACED_OUT.test(line.text));
  const rows = body.map((line) => (isSpaced ? line.text.replaceAll(' ', '') : line.text).toLowerCase());
  rows.forEach((row, y) => {
    const fault = rowFault(row.length > MAX_MAP_SIDE ? row : row.replace(START_DIGITS, '.'), rows[0]!.length);
    if (fault) throw new InputError(`The map is not valid: line ${body[y]!.number}: ${fault}`);
  });
  const mayBeCsv = rows[0]!.length > 2 && rows.every((row) => /^[^,](,[^,])+$/.test(row));
  return gridFrom(
    rows,
    lines.slice(0, top).map((line) => line.text),
    mayBeCsv ? ['Each comma is taken as rough ground. If they only separate the squares, name the file .csv.'] : [],
  );
}

export function readTextMap(bytes: Uint8Array): ImportedMap {
  return readTextGrid(decodeText(bytes));
}
