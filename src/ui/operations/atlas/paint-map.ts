import { box, type Context, dashed, line, offscreen, radial, times } from '../../../game/art/brush.ts';
import { type DrawnMap, MAP_HEIGHT, MAP_WIDTH } from '../../../operations/drawn-map.ts';
import { inSlices } from '../../pages/in-slices.ts';
import { paintCity } from './city.ts';
import { paintCountry } from './country.ts';
import { lieOf } from './lie.ts';
import type { Painting } from './sow.ts';

const PIXELS_PER_UNIT = 12;
const GRID = 20;
const MOST_KEPT = 4;
const STYLES = { country: paintCountry, city: paintCity } as const;
/** By content, because each opening of a save has its own copy of the map. */
const painted = new Map<string, HTMLCanvasElement>();

function* paintMap(c: Context, map: DrawnMap): Painting {
  const lie = yield* lieOf(map);
  yield* STYLES[map.style](c, lie);
  for (const front of lie.courses('front')) {
    line(c, front, '#ff506438', 2.6);
    dashed(c, [2, 1.2, 0.1, 1.2], () => line(c, front, '#ff8490', 0.42));
  }
  times(MAP_WIDTH / GRID, (i) => box(c, i * GRID, 0, 0.1, MAP_HEIGHT, 0, '#ffffff1c'));
  times(MAP_HEIGHT / GRID, (i) => box(c, 0, i * GRID, MAP_WIDTH, 0.1, 0, '#ffffff1c'));
  const lamplight = radial(
    c,
    MAP_WIDTH * 0.46,
    MAP_HEIGHT * 0.44,
    MAP_WIDTH * 0.68,
    '#ffd89010',
    '#080c1810',
    '#060a16a8',
  );
  box(c, 0, 0, MAP_WIDTH, MAP_HEIGHT, 0, lamplight);
}

/** A new one is blank at first, and fills in while the page goes on answering. It has `data-painted` once it is whole. */
export function pictureOf(map: DrawnMap): HTMLCanvasElement {
  const key = JSON.stringify(map);
  const known = painted.get(key);
  if (known) return known;
  const c = offscreen(MAP_WIDTH * PIXELS_PER_UNIT, MAP_HEIGHT * PIXELS_PER_UNIT);
  c.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  inSlices(paintMap(c, map), () => c.canvas.toggleAttribute('data-painted', true));
  if (painted.size >= MOST_KEPT) painted.clear();
  painted.set(key, c.canvas);
  return c.canvas;
}
