import { describe, expect, it } from 'vitest';
import { changedAreas, chunkAreas } from '../../src/game/board/areas.ts';
import { NO_CHANGES, type GridMap } from '../../src/rules/board/grid-map.ts';
import { inArea, squareName, squaresOf } from '../../src/rules/board/square.ts';

const map: GridMap = {
  terrain: Array.from({ length: 60 }, () => '.'.repeat(60)),
  walls: [],
  doors: [[10, 10, 11, 10]],
  openings: [],
  dark: true,
  lamps: [
    { at: { x: 14, y: 10 }, radius: 8 },
    { at: { x: 50, y: 50 }, radius: 4 },
  ],
  scenery: [],
};

describe('the ground', () => {
  it('is tiled once over, verge included', () => {
    const names = chunkAreas({ width: 25, height: 17 }, 16).flatMap(squaresOf).map(squareName);
    expect(names.toSorted()).toEqual(squaresOf([-3, -3, 31, 23]).map(squareName).toSorted());
  });

  it('is not repainted for smoke', () => {
    expect(changedAreas(map, NO_CHANGES, { ...NO_CHANGES, smoke: [{ x: 1, y: 1 }] })).toEqual([]);
  });

  it('is repainted round a door, and as far as the lamps that reach it shine', () => {
    const areas = changedAreas(map, { ...NO_CHANGES, openDoors: [0] }, NO_CHANGES);
    const repainted = (x: number, y: number): boolean => areas.some((area) => inArea({ x, y }, area));
    expect([repainted(10, 9), repainted(22, 10), repainted(50, 50)]).toEqual([true, true, false]);
  });
});
