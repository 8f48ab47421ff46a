import { printable } from './terminal.ts';

export type Row = readonly (string | number)[];

const FIGURE = /^<?-?[\d.]+%?$/;

/** Lines up rows in columns. A column of figures is set to the right, with its heading. */
export function table(rows: readonly Row[]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const columns = (cells[0] ?? []).map((_, column) => ({
    width: cells.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
    figures: cells.length > 1 && cells.slice(1).every((row) => FIGURE.test(row[column]!)),
  }));
  return cells.map((row) =>
    columns
      .map(({ width, figures }, column) => (figures ? row[column]!.padStart(width) : row[column]!.padEnd(width)))
      .join('  ')
      .trimEnd(),
  );
}

/** A chance that is not nil is never shown as nil. */
export function percent(share: number, decimals: number): string {
  const smallest = 10 ** -decimals;
  return share > 0 && share * 100 < smallest
    ? `<${smallest.toFixed(decimals)}%`
    : `${(share * 100).toFixed(decimals)}%`;
}
