// What stands about in a gaslit room, apart from its machines.
import type { Square } from '../../../../rules/board/square.ts';
import {
  at,
  box,
  type Context,
  disc,
  dome,
  halo,
  INK,
  line,
  linear,
  mid,
  ngon,
  oval,
  polar,
  raised,
  shade,
  shape,
  TAU,
  times,
} from '../../brush.ts';
import { pick, type Random } from '../../noise.ts';
import { drawChart } from '../furniture.ts';
import { drawStain } from '../marks.ts';
import { joinsOf, runThrough } from '../runs.ts';
import type { Site } from '../site.ts';
import { sprite } from '../sprites.ts';
import { BRASS, COPPER, drawGear, STEEL } from './metal.ts';

const LEATHERS = ['#a8382c', '#7c2830', '#34648c', '#3c7c54', '#cfa24c', '#6c4480', '#d9c9a0', '#94582c'] as const;
const MAHOGANY = '#5e301c';

/** One big cask on end, so that it plainly fills its square and could be rolled. */
export const cask = sprite(50, (c, random) => {
  const oak = shade('#d09050', random() * 0.2 - 0.1);
  raised(c, 10, () => disc(c, 0, 0, 25, INK), 0.7);
  dome(c, 0, 0, 25, oak);
  for (const [x, y] of ngon(18, 24.5))
    line(
      c,
      [
        [x * 0.7, y * 0.7],
        [x, y],
      ],
      '#2a160c99',
      0.9,
    );
  for (const radius of [23, 18.6])
    disc(c, 0, 0, radius, null, linear(c, -20, -20, 20, 20, '#e8eef2', '#70788a', '#2c3038'), 2.2);
  disc(c, 0, 0, 16, linear(c, -14, -14, 14, 14, shade(oak, -0.4), oak, shade(oak, 0.25)), '#1c0e06', 1.2);
  at(c, 0, 0, random() * TAU, () => {
    shape(c, 'M-9.6 -12.5v25M-3.2 -15.5v31M3.2 -15.5v31M9.6 -12.5v25', null, '#2a160c88', 0.9);
    dome(c, 6.4, 4, 2.8, '#6b4224');
  });
});

export const fern = sprite(46, (c, random) => {
  raised(c, 6, () => dome(c, 0, 0, 20, '#d07444'));
  disc(c, 0, 0, 15.5, '#24180e');
  for (const [fronds, length, green] of [
    [6, 31, '#3c8c4c'],
    [4, 21, '#68a854'],
  ] as const) {
    const turn = random() * TAU;
    times(fronds, (frond) => {
      const reach = length * (0.85 + random() * 0.15);
      const leaflets = Array.from({ length: 8 }, (_, i) => {
        const spread = 1 + 4 * Math.sin(((i + 1) / 8.6) * Math.PI);
        return `M${(reach * (i + 1)) / 9 + 2.5} ${-spread}l-2.5 ${spread}l2.5 ${spread}`;
      });
      at(c, 0, 0, turn + (frond * TAU) / fronds, () => {
        raised(c, 2, () => shape(c, leaflets.join(''), null, shade(green, random() * 0.24 - 0.1), 1.6));
        shape(c, `M0 0H${reach}`, null, shade(green, 0.4), 0.9);
      });
    });
  }
});

/** Everything stays small: a big wheel would look like cover. */
export const scrap = sprite(40, (c, random) => {
  const spot = (): [number, number] => [random() * 46 - 23, random() * 46 - 23];
  drawStain(c, 0, 0, 39, '#100c0a', 0.6);
  times(12, (i) => {
    const metal = pick([STEEL, COPPER, '#70747c', '#8a5030'], random);
    at(c, ...spot(), random() * TAU, () => box(c, -7, -2, 8 + random() * 9, i % 3 ? 3.4 : 9, 1, metal, INK, 0.8));
  });
  times(6, () => drawGear(c, ...spot(), 4.5 + random() * 4, pick([BRASS, STEEL, COPPER], random), random()));
  times(12, () => disc(c, ...polar(8 + random() * 22, random() * TAU), 1.4, BRASS, INK, 0.6));
});

function drawBooks(c: Context, random: Random, from: number, to: number): void {
  box(c, from, 7, to - from, 20, 0, '#160c08');
  for (let x = from + 0.5; x < to - 2.5;) {
    const width = Math.min(3.6 + random() * 3.4, to - x - 0.5);
    const height = 13 + random() * 6;
    const leather = pick(LEATHERS, random);
    box(c, x, 7, width, height, 1, linear(c, 0, 7, 0, 24, shade(leather, -0.5), leather, shade(leather, 0.15)));
    for (const band of [3, 5.5]) box(c, x + 0.4, 7 + height - band, width - 0.8, 0.9, 0, '#f2d68cbb');
    x += width + 0.5;
  }
}

/** The variant's bits: runs down the map, starts here, ends here. The rest picks the books. */
const bookcase = sprite(62, (c, random, variant) => {
  const from = variant & 2 ? -30 : -32.5;
  const to = variant & 4 ? 30 : 32.5;
  at(c, 0, 0, (variant & 1) * (TAU / 4), () => {
    raised(c, 15, () => box(c, from, -30, to - from, 60, 0, shade(MAHOGANY, -0.6)), 0.75);
    box(c, from, -28.6, to - from, 57.2, 0, MAHOGANY);
    for (const turn of [0, TAU / 2]) at(c, 0, 0, turn, () => drawBooks(c, random, -30.5, 30.5));
    box(c, from, -8, to - from, 16, 0, linear(c, 0, -8, 0, 8, '#a86838', '#844826', '#6a381e'));
    for (const y of [-5, 4.2]) box(c, from, y, to - from, 0.8, 0, '#e6b85c88');
    for (const x of [...(variant & 2 ? [-31] : []), ...(variant & 4 ? [25] : [])]) {
      box(c, x, -30.5, 6, 61, 1.5, linear(c, x, 0, x + 6, 0, '#b47440', MAHOGANY), INK, 1);
      for (const y of [-26, 26]) dome(c, x + 3, y, 2.4, BRASS);
    }
  });
});

export function paintBookcase(c: Context, site: Site, square: Square, variant: number): void {
  const run = runThrough(square, (x, y) => site.letter(x, y) === 'k');
  bookcase(c, mid(square.x), mid(square.y), joinsOf(run) + (variant % 4) * 8);
}

function drawLedger(c: Context): void {
  raised(c, 2, () => box(c, -22, -6, 30, 21, 1.5, '#7c2830', INK, 1));
  for (const x of [-20.5, -6.7]) {
    box(c, x, -4.5, 13.2, 18, 1, '#efe4c8');
    times(5, (i) => box(c, x + 2, i * 3 - 2, 9, 0.7, 0, '#6a5a48'));
  }
  drawGear(c, 17, 11, 6, BRASS);
  raised(c, 4, () => oval(c, 13, -10, 10, 6, linear(c, 0, -16, 0, -4, '#8cf0b0', '#1c7c4c'), INK, 1));
  halo(c, 13, -8, 22, '#b8ffb0', 0.25);
}

/** Odd variants run down the map. */
export const writingDesk = sprite(52, (c, _random, variant) => {
  at(c, 0, 0, (variant % 2) * (TAU / 4), () => {
    raised(c, 7, () => box(c, -31.5, -24, 63, 48, 2, MAHOGANY, INK));
    box(c, -28, -20.5, 56, 41, 1, linear(c, -28, -21, 28, 21, '#c48c50', '#9c6434'), '#f0d090aa', 1);
    at(c, 0, 0, -0.08, variant < 2 ? drawChart : drawLedger);
  });
});
