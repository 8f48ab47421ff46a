import fc from 'fast-check';
import { type Board, boardOf } from '../../../src/rules/board/board.ts';
import { type MapChanges, NO_CHANGES } from '../../../src/rules/board/grid-map.ts';
import { mapSchema } from '../../../src/rules/board/map-schema.ts';
import type { Segment, Square } from '../../../src/rules/board/square.ts';

export const at = (x: number, y: number): Square => ({ x, y });

type Extras = Partial<Record<'walls' | 'doors' | 'openings', Segment[]>> & Partial<MapChanges>;

export function drawn(drawing: string, { walls, doors, openings, ...changes }: Extras = {}): Board {
  const terrain = drawing
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', ''));
  return boardOf(mapSchema.parse({ terrain, walls, doors, openings }), { ...NO_CHANGES, ...changes });
}

const SIDE = 8;
const coordinate = fc.integer({ min: 0, max: SIDE - 1 });
export const anySquare = fc.record({ x: coordinate, y: coordinate });

const quarter = fc.integer({ min: 0, max: 4 * SIDE }).map((quarters) => quarters / 4);
const anyLine = fc.oneof(
  fc.tuple(quarter, quarter, quarter, quarter).filter(([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2),
  anySquare.map(({ x, y }): Segment => [x, y, x + 1, y]),
  anySquare.map(({ x, y }): Segment => [x, y, x, y + 1]),
);
const exactly = { minLength: SIDE, maxLength: SIDE };
const anyRow = fc.array(fc.constantFrom(...'..................,,ss~cb=mk#'.split('')), exactly);

/** Every kind of terrain, with walls and doors on and off the grid lines, and some smoke. */
export const anyBoard = fc
  .record({
    rows: fc.array(anyRow, exactly),
    walls: fc.array(anyLine, { maxLength: 4 }),
    doors: fc.array(anyLine, { maxLength: 6 }),
    smoke: fc.array(anySquare, { maxLength: 2 }),
  })
  .map(({ rows, ...extras }) => drawn(rows.map((row) => row.join('')).join('\n'), extras));
