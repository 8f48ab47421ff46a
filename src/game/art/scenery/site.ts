import { type GridMap, type MapChanges, mapSize, type Scenery } from '../../../rules/board/grid-map.ts';
import { type Area, inArea, type Segment, type Square, squareName } from '../../../rules/board/square.ts';
import { clamp, SQ } from '../brush.ts';
import { seededAt } from '../noise.ts';
import type { SceneryTheme } from './theme.ts';

export type SceneryKind = Scenery['kind'];

/** The part of a battlefield being painted, with answers about any square on the map or off it. */
export interface Site {
  readonly map: GridMap;
  readonly changes: MapChanges;
  readonly theme: SceneryTheme;
  readonly area: Area;
  readonly bounds: Area;
  /** The scenery near the area, in the map's order. Whatever meets the map's edge runs on beyond it. */
  readonly scenery: readonly Scenery[];
  /** The terrain as it is now: cleared squares are floor, and barrels are where they have rolled. */
  readonly letter: (x: number, y: number) => string;
  readonly dressing: (kind: SceneryKind, x: number, y: number) => Scenery | undefined;
}

/** How far, in squares, anything outside the area can change what is painted inside it. */
export const REACH = 4;
const RUN_ON = 8;
const RUNS_ON: ReadonlySet<SceneryKind> = new Set(['road', 'track', 'rails', 'field', 'dust', 'trees', 'rocks']);

export function grown([left, top, width, height]: Area, by: number): Area {
  return [left - by, top - by, width + 2 * by, height + 2 * by];
}

export function overlaps(a: Area, b: Area): boolean {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}

export function inUnits([left, top, width, height]: Area): [number, number, number, number] {
  return [left * SQ, top * SQ, width * SQ, height * SQ];
}

export function passesNear([x1, y1, x2, y2]: Segment, area: Area, margin: number): boolean {
  return overlaps([Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)], grown(area, margin));
}

function runOn(piece: Scenery, bounds: Area): Scenery {
  if (!RUNS_ON.has(piece.kind)) return piece;
  const [left, top, width, height] = piece.area;
  // A road along the edge must not grow sideways.
  const isRoute = piece.kind === 'road' || piece.kind === 'track' || piece.kind === 'rails';
  const across = isRoute && width < height ? 0 : RUN_ON;
  const down = isRoute && width >= height ? 0 : RUN_ON;
  const west = left === 0 ? across : 0;
  const north = top === 0 ? down : 0;
  const east = left + width === bounds[2] ? across : 0;
  const south = top + height === bounds[3] ? down : 0;
  return { ...piece, area: [left - west, top - north, width + west + east, height + north + south] };
}

export function surveySite(map: GridMap, changes: MapChanges, theme: SceneryTheme, area: Area): Site {
  const { width, height } = mapSize(map);
  const bounds: Area = [0, 0, width, height];
  const cleared = new Set(changes.cleared.map(squareName));
  const barrels = new Set(changes.barrels.map(squareName));
  const scenery = map.scenery
    .map((piece) => runOn(piece, bounds))
    .filter((piece) => overlaps(piece.area, grown(area, REACH + 1)));

  function dressing(kind: SceneryKind, x: number, y: number): Scenery | undefined {
    return scenery.find((piece) => piece.kind === kind && inArea({ x, y }, piece.area));
  }

  function letter(x: number, y: number): string {
    if (barrels.size > 0 && barrels.has(squareName({ x, y }))) return 'b';
    const found = map.terrain[y]?.[x];
    if (found !== undefined) return cleared.size > 0 && cleared.has(squareName({ x, y })) ? '.' : found;
    const edge = map.terrain[clamp(y, 0, height - 1)]?.[clamp(x, 0, width - 1)];
    if (edge === '~') return edge;
    return edge === '#' && (dressing('trees', x, y) ?? dressing('rocks', x, y)) ? edge : '.';
  }

  return { map, changes, theme, area, bounds, scenery, letter, dressing };
}

/** Whether a tree stands on this square of the verge. They thicken away from the map, and keep off roads and banks. */
export function isVergeTree(site: Site, { x, y }: Square): boolean {
  const [, , width, height] = site.bounds;
  const beyond = Math.max(-x, -y, x - width + 1, y - height + 1);
  if (!site.theme.woodedVerge || beyond < 2 || seededAt(x, y, 9)() > beyond * 0.24 - 0.1) return false;
  const nearWater = [-1, 0, 1].some((step) => site.letter(x + step, y + step) === '~');
  const inTheWay = site.scenery.some((piece) => piece.kind !== 'trees' && inArea({ x, y }, grown(piece.area, 1)));
  return site.letter(x, y) === '.' && !nearWater && !inTheWay;
}

/** Only rough ground can be a ford: open floor is dry, and water is too deep. */
export function isFord(site: Site, x: number, y: number): boolean {
  return site.letter(x, y) === ',' && site.dressing('ford', x, y) !== undefined;
}
