import { type Random, seededAt } from '../../../game/art/noise.ts';
import { MAP_HEIGHT, MAP_WIDTH } from '../../../operations/drawn-map.ts';

/** Work on a map, which yields now and then so that the page can go on answering. */
export type Painting<Result = void> = Generator<void, Result>;

/** Visits the sheet from the top down, once in each cell of that size, at a place that is always the same. */
export function* sow(cell: number, salt: number, visit: (x: number, y: number, random: Random) => void): Painting {
  for (let row = 0; row * cell < MAP_HEIGHT; row++) {
    for (let column = 0; column * cell < MAP_WIDTH; column++) {
      const random = seededAt(column, row, salt);
      visit((column + random()) * cell, (row + random()) * cell, random);
    }
    yield;
  }
}
