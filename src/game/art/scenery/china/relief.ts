// What the painters need to know of a map's heights. It draws nothing.
import { type GridMap, mapSize } from '../../../../rules/board/grid-map.ts';
import { dropBetween, metresAt } from '../../../../rules/board/ledges.ts';
import {
  type Area,
  inArea,
  NEIGHBOURS,
  shifted,
  type Square,
  squareName,
  squaresOf,
} from '../../../../rules/board/square.ts';
import { span } from '../../../motion/easing.ts';
import { clamp } from '../../brush.ts';

/** One side of a square, beyond which the ground drops. */
export interface Ledge {
  readonly square: Square;
  readonly outward: Square;
  readonly top: number;
  readonly drop: number;
}

export interface HeightMark {
  readonly area: Area;
  readonly metres: number;
}

const EAST: Square = { x: 1, y: 0 };
const SIDES = NEIGHBOURS.filter(({ x, y }) => x === 0 || y === 0);
const marksByMap = new WeakMap<GridMap, HeightMark[]>();

function nearestOnMap(map: GridMap, { x, y }: Square): Square {
  const { width, height } = mapSize(map);
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** A roof runs on beyond the map's edge, where nobody can be shoved off. */
export function levelAt(map: GridMap, square: Square): number {
  return metresAt(map, nearestOnMap(map, square));
}

export function ledgesIn(map: GridMap, area: Area): Ledge[] {
  return squaresOf(area).flatMap((square) =>
    SIDES.flatMap((outward) => {
      const drop = dropBetween(map, nearestOnMap(map, square), nearestOnMap(map, shifted(square, outward)));
      return drop > 0 ? [{ square, outward, top: levelAt(map, square), drop }] : [];
    }),
  );
}

/** The way up a flight of stairs: along its length, unless the ground is level that way. */
export function ascentOf(map: GridMap, area: Area): Square {
  const rise = (side: Square): number =>
    squaresOf(area).reduce(
      (sum, square) => sum + levelAt(map, shifted(square, side)) - levelAt(map, shifted(square, side, -1)),
      0,
    );
  const length = (side: Square): number => (side.x === 0 ? area[3] : area[2]);
  const rising = SIDES.filter((side) => rise(side) > 0);
  return (rising.length > 0 ? rising : SIDES).toSorted((a, b) => length(b) - length(a) || rise(b) - rise(a))[0] ?? EAST;
}

/** The joined squares of one height, which are added to `seen`. */
function roofFrom(map: GridMap, start: Square, seen: Set<string>): Square[] {
  const { width, height } = mapSize(map);
  const metres = metresAt(map, start);
  const roof = [start];
  seen.add(squareName(start));
  for (const square of roof) {
    for (const next of SIDES.map((side) => shifted(square, side))) {
      if (seen.has(squareName(next)) || !inArea(next, [0, 0, width, height]) || metresAt(map, next) !== metres)
        continue;
      seen.add(squareName(next));
      roof.push(next);
    }
  }
  return roof;
}

/** Two bare squares near the middle of the roof, or else one. */
function roomForMark(map: GridMap, roof: readonly Square[]): Area | null {
  const lettered = map.scenery.filter(({ kind }) => ['neon', 'lanterns', 'lettering', 'pad'].includes(kind));
  const used = [...(map.stairs ?? []), ...[...(map.hazards ?? []), ...lettered].map(({ area }) => area)];
  const floor = roof.filter(({ x, y }) => map.terrain[y]?.[x] === '.');
  const bare = floor.filter((square) => !used.some((area) => inArea(square, area)));
  const names = new Set(bare.map(squareName));
  const pairs = bare.filter((square) => names.has(squareName(shifted(square, EAST))));
  const mean = (axis: 'x' | 'y'): number => roof.reduce((sum, square) => sum + square[axis], 0) / roof.length;
  const middle = { x: mean('x') - 0.5, y: mean('y') };
  const [best] = ([pairs, bare, floor].find((squares) => squares.length > 0) ?? []).toSorted(
    (a, b) => span(a, middle) - span(b, middle),
  );
  return best ? [best.x, best.y, pairs.length > 0 ? 2 : 1, 1] : null;
}

/** Where each roof has its height written. Areas of one height that touch are one roof. */
export function heightMarksOf(map: GridMap): HeightMark[] {
  const known = marksByMap.get(map);
  if (known) return known;
  const seen = new Set<string>();
  const marks: HeightMark[] = [];
  for (const square of (map.heights ?? []).flatMap(({ area }) => squaresOf(area))) {
    const metres = metresAt(map, square);
    if (metres === 0 || seen.has(squareName(square))) continue;
    const area = roomForMark(map, roofFrom(map, square, seen));
    if (area) marks.push({ area, metres });
  }
  marksByMap.set(map, marks);
  return marks;
}
