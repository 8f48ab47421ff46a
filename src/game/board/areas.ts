// Which parts of the ground to bake, and which to paint again.
import type { GridMap, Lamp, MapChanges } from '../../rules/board/grid-map.ts';
import { sameSquare, type Area, type Point, type Segment, type Square } from '../../rules/board/square.ts';
import { type Chart, LENGTH } from '../../rules/open-field/chart.ts';
import { INFLUENCE } from '../art/chart/survey.ts';
import { grown } from '../art/scenery/site.ts';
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

function lightOf({ at, radius }: Lamp): Area {
  return around(at, Math.ceil(radius) + 2);
}

function withLights(map: GridMap, changed: readonly Area[]): Area[] {
  const lights = map.lamps.map(lightOf);
  return [...changed, ...lights.filter((light) => changed.some((area) => overlap(area, light)))];
}

function alike(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Items are told apart by their text, so that long lists cost no more than short ones for each item. */
function differing<T>(a: readonly T[] = [], b: readonly T[] = []): T[] {
  if (a === b) return [];
  const lacking = (from: readonly T[], list: readonly T[]): T[] => {
    const texts = new Set(list.map((item) => JSON.stringify(item)));
    return from.filter((item) => !texts.has(JSON.stringify(item)));
  };
  return [...lacking(a, b), ...lacking(b, a)];
}

/** In each row, from the first square that differs to the last. */
function editedRows(was: readonly string[], terrain: readonly string[]): Area[] {
  return terrain.flatMap((row, y): Area[] => {
    if (row === was[y]) return [];
    const differs = Array.from(row, (letter, x) => letter !== was[y]![x]);
    return [[differs.indexOf(true), y, differs.lastIndexOf(true) - differs.indexOf(true) + 1, 1]];
  });
}

/** The ground that looks different on an edited map of the same size; null if any of it may. */
export function editedAreas(before: GridMap, after: GridMap): Area[] | null {
  if (!(['dark', 'theme', 'picture'] as const).every((key) => alike(before[key], after[key]))) return null;
  const lines = (['walls', 'doors', 'gates', 'openings'] as const).flatMap((list) =>
    differing(before[list], after[list]),
  );
  const patches = (['scenery', 'heights', 'hazards'] as const).flatMap((list) =>
    differing<{ area: Area }>(before[list], after[list]),
  );
  const areas = [
    ...editedRows(before.terrain, after.terrain),
    ...patches.map(({ area }) => area),
    ...differing(before.stairs, after.stairs),
  ];
  return withLights(after, [
    ...areas.map((area) => grown(area, REACH_OF_A_CHANGE)),
    ...lines.map(alongside),
    ...differing(before.lamps, after.lamps).map(lightOf),
  ]);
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
