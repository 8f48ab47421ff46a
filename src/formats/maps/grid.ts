// What text and CSV grids share.
import type { ImportedMap } from './imported-map.ts';
import { quoted } from './words.ts';

export const START_DIGITS = /[1-4]/g;

export function isStartDigit(text: string): boolean {
  return text.length === 1 && text.search(START_DIGITS) === 0;
}

/** The rows hold terrain letters and start digits. */
export function gridFrom(rows: readonly string[], titles: readonly string[], notes: readonly string[]): ImportedMap {
  return {
    format: 'grid',
    map: { terrain: rows.map((row) => row.replace(START_DIGITS, '.')) },
    starts: rows.flatMap((row, y) =>
      Array.from(row.matchAll(START_DIGITS), (digit) => ({ x: digit.index, y, side: Number(digit[0]) })),
    ),
    notes: [...titles.map((title) => `Taken as a title, and not as a row of the map: ${quoted(title)}.`), ...notes],
    name: titles[0]?.replace(/^#+ /, ''),
  };
}
