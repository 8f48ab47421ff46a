import Papa from 'papaparse';
import type { Chart } from './chart.ts';

/** A text that starts so gets an apostrophe, because a spreadsheet would run it. */
const FORMULA = /^\s*[=+\-@]/;

/** A row for each column of the plot. Chances run from 0 to 1, unrounded. */
export function csvOf({ across, up, columns, series }: Chart): string {
  const fields = [across, ...series.map(({ name }) => `${up}: ${name}`)];
  const data = columns.map(({ label }, i) => [
    /^-?\d+(\.\d+)?$/.test(label) ? Number(label) : label,
    ...series.map(({ values }) => values[i]),
  ]);
  return `${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}
