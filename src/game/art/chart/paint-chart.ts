import { type Chart, LENGTH, type Outline } from '../../../rules/open-field/chart.ts';
import type { Area } from '../../../rules/board/square.ts';
import { box, type Context, poly, SQ } from '../brush.ts';
import { inUnits } from '../scenery/site.ts';

function fillOutline(c: Context, outline: Outline, colour: string): void {
  poly(
    c,
    outline.map(({ x, y }) => [(x * SQ) / LENGTH, (y * SQ) / LENGTH]),
    colour,
  );
}

/** Paints an area, in ruler lengths, on a context that takes whole-field drawing units. */
export function paintChart(c: Context, chart: Chart, area: Area): void {
  const atSea = chart.ground === 'water';
  box(c, ...inUnits(area), 0, atSea ? '#134460' : '#587048');
  for (const patch of chart.patches) fillOutline(c, patch, atSea ? '#587048' : '#134460');
  for (const { outline } of chart.obstacles) fillOutline(c, outline, '#77746c');
}
