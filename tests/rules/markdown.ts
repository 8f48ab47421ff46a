export type Cell = string | number;

/** Padded as Prettier pads it, so that formatting changes nothing. */
export function markdown(head: string[], body: Cell[][]): string {
  const widths = head.map((_, i) => Math.max(3, ...[head, ...body].map((row) => `${row[i]}`.length)));
  const rows = [head, widths.map((width) => '-'.repeat(width)), ...body];
  return rows.map((row) => `| ${row.map((cell, i) => `${cell}`.padEnd(widths[i]!)).join(' | ')} |\n`).join('');
}

export function titled(id: string): string {
  return id.replaceAll('-', ' ').replaceAll(/\b\w/g, (letter) => letter.toUpperCase());
}
