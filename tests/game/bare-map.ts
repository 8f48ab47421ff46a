import type { GridMap } from '../../src/rules/board/grid-map.ts';

export function bareMap(terrain: string[], more: Partial<GridMap> = {}): GridMap {
  return { terrain, walls: [], doors: [], gates: [], openings: [], dark: false, lamps: [], scenery: [], ...more };
}
