// Roads and waters that more than one system's themes have.
import type { Chance } from './chance.ts';
import type { SceneryKind } from './piece.ts';
import type { Plot } from './plot.ts';

/** Three wide, from north to south through the middle. */
export function highway(plot: Plot, kind: SceneryKind): void {
  plot.floor([plot.x - 1, 0, 3, plot.height], kind);
  plot.keep([plot.x - 1, 0, 3, plot.height]);
}

/** From each side's ground to the middle, with one bend. */
export function approach(plot: Plot, kind: SceneryKind, reach = plot.x - 1): void {
  const { home, y } = plot;
  plot.floor([0, home, 3, 1], kind);
  plot.floor([2, Math.min(home, y), 1, Math.abs(home - y) + 1], kind);
  plot.floor([2, y, reach - 2, 1], kind);
  plot.keep([2, y, reach - 2, 1]);
}

/** From north to south, with a bridge in the middle and a lesser crossing on each flank. */
export function waterway(plot: Plot, chance: Chance, flank: 'ford' | 'bridge', winds: boolean): void {
  const { x, y } = plot;
  const crossing = chance.between(1, y - 5);
  const drift = winds ? chance.pick([-1, 1]) : 0;
  let left = x - 1;
  for (let row = y; row >= 0; row--) {
    if (row < y - 2 && row !== crossing && chance.oneIn(2) && Math.abs(left - x + 1) < 2) left += drift;
    const crosses = row === crossing || row === crossing + 1;
    plot.fill([left, row, 3, 1], row >= y - 1 || crosses ? (crosses && flank === 'ford' ? ',' : '.') : '~');
    plot.keep([left - 1, row, 5, 1]);
    if (row === crossing) plot.floor([left, row, 3, 2], flank);
  }
  plot.floor([x - 2, y - 1, 5, 3], 'bridge');
}
