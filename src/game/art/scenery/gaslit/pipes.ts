import { inArea, squaresOf } from '../../../../rules/board/square.ts';
import { at, box, type Context, dome, INK, mid, raised, TAU } from '../../brush.ts';
import { joinsOf, runThrough } from '../runs.ts';
import { grown, type Site } from '../site.ts';
import { sprite } from '../sprites.ts';
import { BRASS, COPPER, drawGauge, IRON, rounded, VERDIGRIS } from './metal.ts';

const PIPES = [
  { y: -7, half: 7, metal: COPPER },
  { y: 10, half: 4.2, metal: VERDIGRIS },
];

/** The variant's bits: runs down the map, starts here, ends here, has a gauge. */
const pipework = sprite(48, (c, _random, variant) => {
  const from = variant & 2 ? -14 : -32.5;
  const to = variant & 4 ? 14 : 32.5;
  at(c, 0, 0, (variant & 1) * (TAU / 4), () => {
    for (const { y, half, metal } of PIPES) {
      at(c, 0, y, 0, () => {
        box(c, from, -half - 1, to - from, 2 * half + 5, 0, '#04081288');
        box(c, from, -half, to - from, 2 * half, 0, rounded(c, half, metal));
        box(c, -3, -half - 2, 6, 2 * half + 4, 1.5, rounded(c, half + 2, BRASS), INK, 0.9);
        for (const x of [from, to].filter((end) => Math.abs(end) < 32)) {
          raised(c, 2, () => dome(c, x, 0, half + 3.5, IRON));
          dome(c, x, 0, half + 0.5, metal);
        }
      });
    }
    if (variant & 8) raised(c, 2, () => drawGauge(c, 0, -7, 9.5, -1));
  });
});

/** Pipes lie only on top of walls, where they are in nobody's way. */
export function paintPipes(c: Context, site: Site): void {
  for (const { kind, area } of site.scenery) {
    if (kind !== 'pipes') continue;
    const isPiped = (x: number, y: number): boolean => site.letter(x, y) === '#' && inArea({ x, y }, area);
    for (const square of squaresOf(grown(site.area, 1)).filter(({ x, y }) => isPiped(x, y))) {
      const run = runThrough(square, isPiped);
      pipework(c, mid(square.x), mid(square.y), joinsOf(run) + (run.index % 4 === 2 ? 8 : 0));
    }
  }
}
