// Painting squares. Terrain is a letter for each; scenery, heights, stairs and hazards are lists of rectangles.
import { onBoard } from '../rules/board/board.ts';
import { type Area, type Square, squaresOf } from '../rules/board/square.ts';
import type { TerrainLetter } from '../rules/board/terrain.ts';
import type { Place } from '../sandbox/scene.ts';
import type { Draft } from './draft.ts';
import { sizeOf } from './field.ts';
import { keep, listAt, type Path, put, rework } from './paths.ts';

export function withTerrain(draft: Draft, squares: readonly Square[], letter: TerrainLetter): Draft {
  const { terrain } = draft.map!;
  const rows: (string[] | undefined)[] = [];
  for (const { x, y } of squares) (rows[y] ??= Array.from(terrain[y]!))[x] = letter;
  return put(
    draft,
    ['map', 'terrain'],
    terrain.map((row, y) => rows[y]?.join('') ?? row),
  );
}

export function membership(draft: Draft, squares: readonly Square[]): (square: Square) => boolean {
  const field = sizeOf(draft);
  const cells = new Uint8Array(field.width * field.height);
  for (const square of squares) if (onBoard(field, square)) cells[square.y * field.width + square.x] = 1;
  return (square) => onBoard(field, square) && cells[square.y * field.width + square.x] === 1;
}

/** Rectangles that cover just these squares, with no overlap. */
export function rectanglesOf(squares: readonly Square[]): Area[] {
  const keyOf = (x: number, y: number): number => y * 4096 + x;
  const left = new Set(squares.map(({ x, y }) => keyOf(x, y)));
  const areas: Area[] = [];
  for (const { x, y } of squares.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    if (!left.has(keyOf(x, y))) continue;
    let [width, height] = [1, 1];
    while (left.has(keyOf(x + width, y))) width++;
    while (squaresOf([x, y + height, width, 1]).every((square) => left.has(keyOf(square.x, square.y)))) height++;
    areas.push([x, y, width, height]);
    for (const square of squaresOf(areas.at(-1)!)) left.delete(keyOf(square.x, square.y));
  }
  return areas;
}

export type AreaList = 'scenery' | 'heights' | 'stairs' | 'hazards';
export const AREA_LISTS: readonly AreaList[] = ['scenery', 'heights', 'stairs', 'hazards'];

/** Stairs are bare areas. */
type Patch = Area | { readonly area: Area; readonly text?: string; readonly kind?: string };

function areaOf(patch: Patch): Area {
  return 'area' in patch ? patch.area : patch;
}

/** Each area of the list becomes none, one or several. Words are never split, which would repeat them. */
export function reshaped(
  draft: Draft,
  list: AreaList,
  change: (area: Area) => readonly Area[],
  only?: (kind?: string) => boolean,
): Draft {
  return rework<Patch>(draft, ['map', list], (patch) => {
    if (!('area' in patch)) return change(patch);
    if (only && !only(patch.kind)) return [patch];
    const areas = change(patch.area);
    return patch.text !== undefined && areas.length > 1 ? [] : areas.map((area) => ({ ...patch, area }));
  });
}

export function withoutAreas(
  draft: Draft,
  list: AreaList,
  squares: readonly Square[],
  only?: (kind?: string) => boolean,
): Draft {
  const gone = membership(draft, squares);
  const rest = (area: Area): Area[] => {
    const inside = squaresOf(area);
    return inside.some(gone) ? rectanglesOf(inside.filter((square) => !gone(square))) : [area];
  };
  return reshaped(draft, list, rest, only);
}

/** For the lists that the rules read, which are short: the squares are joined to others of the same sort. */
export function withAreas(draft: Draft, list: AreaList, squares: readonly Square[], sort: object | null): Draft {
  const cleared = withoutAreas(draft, list, squares);
  const patches = listAt<Patch>(cleared, ['map', list]);
  const alike = (patch: Patch): boolean =>
    Object.entries(sort ?? {}).every(([key, value]) => Reflect.get(patch, key) === value);
  // Of two areas that overlap, the later counts.
  const owners = new Map<string, [Square, boolean]>();
  for (const patch of patches)
    for (const square of squaresOf(areaOf(patch))) owners.set(`${square.x},${square.y}`, [square, alike(patch)]);
  const kin = [...owners.values()].flatMap(([square, same]) => (same ? [square] : []));
  const areas = rectanglesOf([...kin, ...squares]).map((area) => (sort ? { ...sort, area } : area));
  const others = listAt<Patch>(withoutAreas(cleared, list, kin), ['map', list]).filter((patch) => !alike(patch));
  return put(draft, ['map', list], [...others, ...areas]);
}

/** The lists of things that stand on one square, apart from figures and objectives. */
export function spotLists({ sides }: Draft): Path[] {
  return [['map', 'lamps'], ['levers'], ['valves'], ...sides.map((_, seat) => ['sides', seat, 'mines'])];
}

/** A mine is a bare place. */
export type Spot = Place | { readonly at: Place };

export function placeOfSpot(spot: Spot): Place {
  return Array.isArray(spot) ? (spot as Place) : (spot as { at: Place }).at;
}

export function withoutSpots(draft: Draft, lists: readonly Path[], squares: readonly Square[]): Draft {
  const gone = membership(draft, squares);
  const stays = (spot: Spot): boolean => !gone({ x: placeOfSpot(spot)[0], y: placeOfSpot(spot)[1] });
  return lists.reduce((sofar, path) => keep(sofar, path, stays), draft);
}

/** For a lever, a valve or a terminal that moves onto bare floor: its machine goes with it. */
export function withMachineMoved(draft: Draft, [x, y]: Place, to: Square): Draft {
  const { terrain } = draft.map!;
  if (terrain[to.y]?.[to.x] !== '.') return draft;
  return withTerrain(withTerrain(draft, terrain[y]?.[x] === 'm' ? [{ x, y }] : [], '.'), [to], 'm');
}
