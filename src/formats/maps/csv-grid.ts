// A grid as a spreadsheet saves it: a cell for each square.
import Papa from 'papaparse';
import { MAX_MAP_SIDE } from '../../rules/board/grid-map.ts';
import { InputError } from '../../rules/input-error.ts';
import { gridFrom, isStartDigit } from './grid.ts';
import { checkMapSize, type ImportedMap, TERRAIN_NAMES, terrainCalled } from './imported-map.ts';
import { listed, noteOn, quoted } from './words.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** Far more than a full row of the longest names. */
const LONGEST_LINE = MAX_MAP_SIDE * 80;
/** A map, a blank line after each of its rows, and a heading. */
const MOST_LINES = MAX_MAP_SIDE * 2 + 16;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

function letterFor(cell: string): string | undefined {
  if (cell === '') return '.';
  return isStartDigit(cell) ? cell : terrainCalled(cell);
}

/** Without the empty rows at the end, of which a spreadsheet may save a million. */
function filledPart(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;|"]/.test(text[end - 1]!)) end--;
  // A row may hold nothing but rough ground, whose letter is a comma.
  const rough = Math.max(text.lastIndexOf('","'), /[;\t|]/.test(text) ? text.lastIndexOf(',') : -1);
  const lineEnd = text.indexOf('\n', Math.max(end, rough));
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function checkBulk(text: string): void {
  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new InputError(`The map has too many rows; the limit is ${MAX_MAP_SIDE}.`);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new InputError(`Line ${long + 1} is too long; the limit is ${MAX_MAP_SIDE} squares.`);
}

function rowsSplitBy(text: string, delimiter: string): Row[] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.map((cells, index) => ({
    line: index + 1,
    // A quote after a space is not one to the parser.
    cells: cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')),
  }));
}

/** The right separator is the one that leaves the least text unexplained. */
function rowsOf(text: string): Row[] {
  const declared = /^"?sep=(.)"?\n/i.exec(text);
  if (declared) return rowsSplitBy(text, declared[1]!).slice(1);
  const present = SEPARATORS.filter((separator) => text.includes(separator));
  if (present.length < 2) return rowsSplitBy(text, present[0] ?? ',');
  const readings = present.map((separator) => {
    const rows = rowsSplitBy(text, separator);
    return { rows, odd: rows.flatMap(({ cells }) => cells.filter((cell) => !letterFor(cell))).join('').length };
  });
  return readings.reduce((best, reading) => (reading.odd < best.odd ? reading : best)).rows;
}

function isEmpty({ cells }: Row): boolean {
  return cells.every((cell) => cell === '');
}

function titleIn({ cells }: Row): string | null {
  const filled = cells.filter(Boolean);
  return filled.length === 1 && !letterFor(filled[0]!) ? filled[0]! : null;
}

/** A title, any comments under it, and the empty rows that set them off. */
function headingOf(rows: readonly Row[]): { titles: string[]; length: number } {
  const titles: string[] = [];
  for (const [length, row] of rows.entries()) {
    if (isEmpty(row)) continue;
    const title = titleIn(row);
    if (title === null || (titles.length > 0 && !title.startsWith('# ')))
      return { titles, length: titles.length > 0 ? length : 0 };
    titles.push(title);
  }
  return { titles: [], length: 0 };
}

function lettersOf({ line, cells }: Row): string {
  const odd = cells.findIndex((cell) => !letterFor(cell));
  if (odd < 0) return cells.map(letterFor).join('');
  throw new InputError(
    `The map is not valid: row ${line}, column ${odd + 1}: ${quoted(cells[odd]!)} is no terrain. ` +
      `Write 1 to 4 for a start, or the letter or the name of one of: ${TERRAIN_NAMES.join(', ')}.`,
  );
}

/** A comma for rough ground that lacks its quotes reads as two empty cells, and would shift the rest of its row. */
function checkCommas(rows: readonly Row[], lines: readonly string[]): void {
  const usual = rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[(rows.length - 1) >> 1]!;
  const odd = rows.find(({ cells, line }) => cells.length > usual && /,,,[^,\s]/.test(lines[line - 1]!));
  if (odd) {
    throw new InputError(
      `The map is not valid: row ${odd.line} has ${odd.cells.length} cells, where most have ${usual}. ` +
        'Write rough ground as "," with its quotes, or as rough.',
    );
  }
}

export function readCsvGrid(whole: string): ImportedMap {
  const text = filledPart(whole);
  checkBulk(text);
  const all = rowsOf(text);
  const heading = headingOf(all);
  const body = all.slice(heading.length, all.findLastIndex((row) => !isEmpty(row)) + 1);
  if (body.length === 0) throw new InputError('The map is empty.');
  const columns = Math.max(...body.map(({ cells }) => cells.length));
  const width = Math.max(...body.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  // A row of floor has its separators; a line without any is only spacing.
  const rows = body.filter((row) => columns === 1 || row.cells.length > 1 || !isEmpty(row));
  checkMapSize(width, rows.length);
  checkCommas(rows, text.split('\n'));
  const short = rows.filter(({ cells }) => cells.length < width).map(({ line }) => String(line));
  const spacers = all.slice(0, heading.length).filter((row) => isEmpty(row) && row.cells.length > 1).length;
  return gridFrom(
    rows.map((row) => lettersOf(row).padEnd(width, '.').slice(0, width)),
    heading.titles,
    [
      ...noteOn(spacers, 'empty row', (things) => `Taken as spacing round the title, and not as floor: ${things}.`),
      ...noteOn(
        columns - width,
        'empty column',
        (things) => `Taken as margin, and not as floor: ${things} at the right.`,
      ),
      ...(short.length > 0 ? [`Rows shorter than ${width} squares are filled up with floor: ${listed(short)}.`] : []),
    ],
  );
}
