// china/falling: raised ground stops steps, but not sight.
import type { GridMap } from './grid-map.ts';
import { inArea, type Square } from './square.ts';

export function metresAt(map: GridMap, square: Square): number {
  return map.heights?.findLast(({ area }) => inArea(square, area))?.metres ?? 0;
}

/** How far it is down from one square to the next: below 0 if it is up, and 0 on the level or on stairs. */
export function dropBetween(map: GridMap, from: Square, to: Square): number {
  if (!map.heights || map.stairs?.some((area) => inArea(from, area) || inArea(to, area))) return 0;
  return metresAt(map, from) - metresAt(map, to);
}
