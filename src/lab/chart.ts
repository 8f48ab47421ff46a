// A plot as plain data. The picture, the table and the CSV are all made from this.

export interface Column {
  /** Where it lies on the horizontal axis. */
  readonly left: number;
  readonly right: number;
  readonly label: string;
  readonly marked?: boolean;
}

export interface Series {
  readonly name: string;
  /** Each has a shape of its own, so that no two differ by colour alone. */
  readonly look: 'bars' | 'outline' | 'dots' | 'line' | 'dashed';
  /** For each column; null where there is no such roll. */
  readonly values: readonly (number | null)[];
}

export interface Chart {
  readonly title: string;
  readonly across: string;
  readonly up: string;
  readonly isChance: boolean;
  readonly columns: readonly Column[];
  readonly series: readonly Series[];
  /** The columns are named things, and not amounts. */
  readonly named?: boolean;
  /** What the marked columns have in common. */
  readonly mark?: string | undefined;
  /** The place on the horizontal axis of the present set-up. */
  readonly here?: number | undefined;
  /** Whatever is higher is cut short and labelled, so that it does not dwarf the rest. */
  readonly ceiling?: number | undefined;
  readonly note?: string | undefined;
}

/** To two decimals, as the command line has it, but without trailing zeros. */
export function exactPercent(chance: number): string {
  const rounded = Math.round(chance * 10_000 + 1e-7) / 100;
  if (rounded === 0 && chance > 1e-12) return '<0.01%';
  return rounded === 100 && chance < 1 - 1e-12 ? '>99.99%' : `${rounded + 0}%`;
}

export function shown(value: number, isChance: boolean): string {
  return isChance ? exactPercent(value) : value.toFixed(2);
}
