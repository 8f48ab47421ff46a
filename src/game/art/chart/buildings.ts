import { at, box, clipped, type Context, INK, line, paint, poly, shade, times, type XY } from '../brush.ts';
import { pick } from '../noise.ts';
import { castShadow } from './heights.ts';
import { angleOf, between, type Edge, edgesOf, lengthOf, pathOf, type Shape, sunOn } from './shapes.ts';
import { chanceOf } from './survey.ts';

const ROOFS = ['#a06248', '#94704c', '#62748a', '#74787e', '#9a5a48', '#5c8078'] as const;
const COURSE = 11;

/** Where each corner's hip meets the top: a ridge for four walls, or else a flat roof. */
function ridgeOf({ corners, edges, centre }: Shape): XY[] {
  const [first, second, third, fourth] = edges;
  if (edges.length !== 4 || !first || !second || !third || !fourth)
    return corners.map((corner) => between(corner, centre, 0.45));
  const [short, long] = [Math.min(lengthOf(first), lengthOf(second)), Math.max(lengthOf(first), lengthOf(second))];
  const end = (gable: Edge): XY => between(between(...gable, 0.5), centre, (short / long) * 0.75);
  return (lengthOf(first) < lengthOf(second) ? [first, first, third, third] : [fourth, second, second, fourth]).map(
    end,
  );
}

function paintSlope(c: Context, eave: Edge, [from, to]: Edge, colour: string): void {
  const slope = poly(c, [...eave, to, from], shade(colour, sunOn(eave) * 0.3 - 0.12));
  clipped(c, slope, () =>
    at(c, ...eave[0], angleOf(eave), () =>
      times(12, (row) => {
        box(c, 0, row * COURSE, lengthOf(eave), 2.5, 0, '#140a0838');
        for (let x = (row % 2) * 8; x < lengthOf(eave); x += 16) c.fillRect(x, row * COURSE, 1, COURSE);
      }),
    ),
  );
}

export function paintYard(c: Context, { corners }: Shape): void {
  const walls = pathOf(corners);
  times(6, (i) => paint(c, walls, null, '#8f805e30', 120 - i * 16));
}

export function paintBuilding(c: Context, building: Shape): void {
  const random = chanceOf(building);
  const colour = pick(ROOFS, random);
  const walls = pathOf(building.corners);
  const ridge = ridgeOf(building);
  const tops = edgesOf(ridge);
  castShadow(c, walls, 34);
  building.edges.forEach((eave, i) => paintSlope(c, eave, tops[i] ?? eave, colour));
  building.corners.forEach((corner, i) => line(c, [corner, ridge[i] ?? corner], shade(colour, 0.2), 2.5));
  poly(c, ridge, shade(colour, -0.2), shade(colour, 0.4), 4);
  paint(c, walls, null, INK, 3);
  const [x, y] = between(ridge[0] ?? building.centre, building.centre, 0.3);
  box(c, x - 4, y - 2, 20, 22, 3, '#040a1455');
  box(c, x - 9, y - 9, 18, 18, 1, '#c4b49c', INK, 2);
  box(c, x - 4, y - 4, 8, 8, 1, '#16120f');
}
