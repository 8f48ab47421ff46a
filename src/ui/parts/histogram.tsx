import type { JSX } from 'preact';
import type { Distribution } from '../../rules/dice/distribution.ts';
import { classes, percent } from '../format.ts';

/** A column that holds a range has a longer label, so fewer of them fit. */
const MOST_COLUMNS = { ofOneValue: 9, ofRanges: 7 };
const TALLEST = 44;
/** The far tail is gathered into the last column, once it is this thin. */
const TAIL = 0.004;

export interface Column {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

/** Groups the values above 0 into a few columns, none of which straddles `split`. */
export function columnsOf(distribution: Distribution, split: number): Column[] {
  const last = distribution.length - 1;
  const sum = (from: number, to: number): number => distribution.slice(from, to + 1).reduce((a, b) => a + b, 0);
  const first = distribution.findIndex((chance, value) => value > 0 && chance > 0);
  if (first < 0) return [];
  const end = distribution.findLastIndex((_, value) => sum(value, last) > TAIL * sum(1, last));
  const values = end - first + 1;
  const width = values <= MOST_COLUMNS.ofOneValue ? 1 : Math.ceil(values / MOST_COLUMNS.ofRanges);
  const columns: Column[] = [];
  for (let from = first; from <= last;) {
    const reachesTail = from + width > end;
    const to = Math.min(reachesTail ? last : from + width - 1, from < split ? split - 1 : last);
    columns.push({ from, to, chance: sum(from, to) });
    from = to + 1;
  }
  return columns;
}

function labelOf({ from, to }: Column, isLast: boolean): string {
  if (from === to) return `${from}`;
  return isLast ? `${from}+` : `${from}–${to}`;
}

/** The chance of each amount, given that there is any damage at all. Amounts of `lethal` or more are marked. */
export function Histogram({ distribution, lethal }: { distribution: Distribution; lethal: number }): JSX.Element {
  const columns = columnsOf(distribution, lethal);
  const highest = Math.max(...columns.map(({ chance }) => chance));
  return (
    <div class="histogram">
      {columns.map((column, i) => (
        <p key={column.from} class={classes(column.from >= lethal && 'lethal')}>
          <small>{percent(column.chance / (1 - distribution[0]!))}</small>
          <i style={{ height: `${Math.max(2, (TALLEST * column.chance) / highest)}px` }} />
          {labelOf(column, i === columns.length - 1)}
        </p>
      ))}
    </div>
  );
}
