import { clamp, type Context, line } from '../../../game/art/brush.ts';
import { edgesOf } from '../../../game/art/chart/shapes.ts';
import type { Lie } from './lie.ts';

/** How many of its stretches a river takes to reach its full width. */
const YOUTH = 40;

/** Each widens from its first point. Its banks end at a shore, and its water runs a little way out. */
export function paintRivers(c: Context, { courses, depth }: Lie, width: number, bank: string, water: string): void {
  const layers = [
    { colour: bank, share: 1.25, deepest: -0.5 },
    { colour: water, share: 1, deepest: 0.7 },
  ];
  for (const { colour, share, deepest } of layers) {
    for (const river of courses('river')) {
      for (const [i, stretch] of edgesOf(river).slice(0, -1).entries())
        if (depth.water(...stretch[1]) < deepest) line(c, stretch, colour, width * share * clamp(0.2 + i / YOUTH));
    }
  }
}
