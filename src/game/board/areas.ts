// Which parts of the ground to bake, and which to paint again.
import type { GridMap, MapChanges } from '../../rules/board/grid-map.ts';
import { sameSquare, type Area, type Point, type Segment, type Square } from '../../rules/board/square.ts';
import { type Chart, LENGTH } from '../../rules/open-field/chart.ts';
import { INFLUENCE } from '../art/chart/survey.ts';
import { VERGE, type Size } from '../view/view.ts';

/** An object's shadow, its neighbours' joins and the rest of a long truck all lie within this many squares. */
const REACH_OF_A_CHANGE = 3;

export function overlap([ax, ay, aw, ah]: Area, [bx, by, bw, bh]: Area): Area | null {
  const left = Math.max(ax, bx);
  const top = Math.max(ay, by);
  const width = Math.min(ax + aw, bx + bw) - left;
  const height = Math.min(ay + ah, by + bh) - top;
  return width > 0 && height > 0 ? [left, top, width, height] : null;
}

export function enclosing([ax, ay, aw, ah]: Area, [bx, by, bw, bh]: Area): Area {
  const left = Math.min(ax, bx);
  const top = Math.min(ay, by);
  return [left, top, Math.max(ax + aw, bx + bw) - left, Math.max(ay + ah, by + bh) - top];
}

/** Tiles the map and its verge. */
export function chunkAreas(map: Size, side: number): Area[] {
  const areas: Area[] = [];
  for (let y = -VERGE; y < map.height + VERGE; y += side) {
    for (let x = -VERGE; x < map.width + VERGE; x += side) {
      areas.push([x, y, Math.min(side, map.width + VERGE - x), Math.min(side, map.height + VERGE - y)]);
    }
  }
  return areas;
}

function around({ x, y }: Square, reach: number): Area {
  return [x - reach, y - reach, 2 * reach + 1, 2 * reach + 1];
}

function alongside(line: Segment): Area {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = line.map(Math.floor);
  return enclosing(around({ x: x1, y: y1 }, 2), around({ x: x2, y: y2 }, 2));
}

function inOneOnly<T>(a: readonly T[], b: readonly T[], same: (p: T, q: T) => boolean): T[] {
  const missingFrom = (list: readonly T[]) => (item: T) => !list.some((other) => same(item, other));
  return [...a.filter(missingFrom(b)), ...b.filter(missingFrom(a))];
}

/** The ground that looks different after the changes, including the light of any lamp that reaches one. */
export function changedAreas(map: GridMap, before: MapChanges, after: MapChanges): Area[] {
  const lines = [
    ...inOneOnly(before.openDoors, after.openDoors, Object.is).map((index) => map.doors[index]),
    ...inOneOnly(before.openGates, after.openGates, Object.is).map((index) => map.gates[index]),
  ];
  const objects = [
    ...inOneOnly(before.cleared, after.cleared, sameSquare),
    ...inOneOnly(before.barrels, after.barrels, sameSquare),
  ];
  const changed = [
    ...lines.filter((line) => line !== undefined).map(alongside),
    ...objects.map((at) => around(at, REACH_OF_A_CHANGE)),
  ];
  return withLights(map, changed);
}

function withLights(map: GridMap, changed: readonly Area[]): Area[] {
  const lights = map.lamps.map(({ at, radius }) => around(at, Math.ceil(radius) + 2));
  return [...changed, ...lights.filter((light) => changed.some((area) => overlap(area, light)))];
}

function alike(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The ground that looks different on an edited map of the same size; null if more than its terrain differs. */
export function editedAreas({ terrain: was, ...before }: GridMap, after: GridMap): Area[] | null {
  const { terrain, ...rest } = after;
  if (!alike(before, rest)) return null;
  const squares = terrain.flatMap((row, y) =>
    row === was[y] ? [] : Array.from(row).flatMap((letter, x) => (letter === was[y]![x] ? [] : { x, y })),
  );
  return withLights(
    after,
    squares.map((at) => around(at, REACH_OF_A_CHANGE)),
  );
}

/** The same for a chart, on which obstacles and fog may differ. */
export function editedChartAreas(before: Chart, after: Chart): Area[] | null {
  if (before.ground !== after.ground || !alike(before.patches, after.patches)) return null;
  const near = ({ x, y }: Point, reach: number): Area =>
    around({ x: Math.floor(x / LENGTH), y: Math.floor(y / LENGTH) }, Math.ceil(reach));
  return [
    ...inOneOnly(before.obstacles, after.obstacles, alike).map(({ outline }) =>
      outline.map((corner) => near(corner, INFLUENCE)).reduce(enclosing),
    ),
    ...inOneOnly(before.fog, after.fog, alike).map(({ at, radius }) => near(at, radius / LENGTH + REACH_OF_A_CHANGE)),
  ];
}
