import { Memo, perObject, sharedMemo } from '../memo.ts';
import { contactWithWall, type Marks, marksOf, someMarkOn } from './geometry.ts';
import { type GridMap, type MapChanges, mapSize, NO_CHANGES } from './grid-map.ts';
import { dropBetween } from './ledges.ts';
import type { Segment, Square } from './square.ts';
import { type Terrain, TERRAIN, type TerrainLetter } from './terrain.ts';

/** A wall or closed door that lies along a line. */
interface ThinWall {
  readonly line: Segment;
  /** Its index among the map's doors, or null for a wall. */
  readonly door: number | null;
}

/** What fills a square and stops a ray, as bits of `Board.opacity`. */
export const SOLID = 1;
export const SMOKY = 2;

/** A map with its changes applied, laid out for fast look-up. Arrays go by `indexOf`. Never part of a state. */
export interface Board extends Marks {
  readonly map: GridMap;
  readonly changes: MapChanges;
  readonly terrain: readonly Terrain[];
  /** Each terrain's `cost`. */
  readonly groundCosts: Uint8Array;
  readonly opacity: Uint8Array;
  /** The thin walls that touch each square. */
  readonly thinWalls: readonly (readonly ThinWall[] | undefined)[];
  /** What the edge to the next square east, or south, adds to a step: 0, 1 for each closed door, or WALLED. */
  readonly eastEdges: Uint8Array;
  readonly southEdges: Uint8Array;
}

export const WALLED = 255;

export function onBoard(board: Pick<Board, 'width' | 'height'>, { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x < board.width && y < board.height;
}

export function indexOf(board: Board, { x, y }: Square): number {
  return y * board.width + x;
}

export function squareAt(board: Board, index: number): Square {
  return { x: index % board.width, y: Math.floor(index / board.width) };
}

export function terrainAt(board: Board, square: Square): Terrain {
  return onBoard(board, square) ? board.terrain[indexOf(board, square)]! : TERRAIN['#'];
}

/** The squares of the board that lie at most `radius` columns and rows from the centre. */
export function squaresAround(board: Board, centre: Square, radius: number): Square[] {
  const squares: Square[] = [];
  for (let y = Math.max(0, centre.y - radius); y <= Math.min(board.height - 1, centre.y + radius); y++) {
    for (let x = Math.max(0, centre.x - radius); x <= Math.min(board.width - 1, centre.x + radius); x++) {
      squares.push({ x, y });
    }
  }
  return squares;
}

/** board/thin-walls: whatever touches the line between two centres is in the way of that step. */
export function thinWallsBetween(board: Board, from: Square, to: Square): ThinWall[] {
  const here = board.thinWalls[indexOf(board, from)] ?? [];
  const near = here.concat((board.thinWalls[indexOf(board, to)] ?? []).filter((wall) => !here.includes(wall)));
  const step: Segment = [from.x + 0.5, from.y + 0.5, to.x + 0.5, to.y + 0.5];
  return near.filter((wall) => contactWithWall(step, wall.line));
}

function edgeCost(board: Board, from: Square, to: Square): number {
  if (!onBoard(board, to) || dropBetween(board.map, from, to) !== 0) return WALLED;
  if (!board.thinWalls[indexOf(board, from)] && !board.thinWalls[indexOf(board, to)]) return 0;
  const crossed = thinWallsBetween(board, from, to);
  return crossed.some((wall) => wall.door === null) ? WALLED : crossed.length;
}

function layOut(map: GridMap, changes: MapChanges): Board {
  const { width, height } = mapSize(map);
  const terrain: Terrain[] = Array.from(map.terrain.join(''), (letter) => TERRAIN[letter as TerrainLetter]);
  const thinWalls = Array.from<ThinWall[] | undefined>({ length: width * height });
  const board: Board = {
    map,
    changes,
    width,
    height,
    terrain,
    thinWalls,
    nextMark: new Uint16Array(width * height),
    groundCosts: new Uint8Array(width * height),
    opacity: Uint8Array.from(terrain, ({ blocksSight }) => (blocksSight ? SOLID : 0)),
    eastEdges: new Uint8Array(width * height),
    southEdges: new Uint8Array(width * height),
  };
  for (const square of changes.cleared) terrain[indexOf(board, square)] = TERRAIN['.'];
  for (const square of changes.barrels) terrain[indexOf(board, square)] = TERRAIN.b;
  for (const square of changes.smoke) board.opacity[indexOf(board, square)]! |= SMOKY;
  const everySquare = marksOf(width, height, () => true);
  const closedDoors = map.doors
    .map((line, door) => ({ line, door }))
    .filter(({ door }) => !changes.openDoors.includes(door));
  for (const wall of [
    ...[...map.walls, ...map.gates.filter((_, gate) => !changes.openGates.includes(gate))].map((line) => ({
      line,
      door: null,
    })),
    ...closedDoors,
  ]) {
    someMarkOn(wall.line, everySquare, (x, y) => {
      (thinWalls[y * width + x] ??= []).push(wall);
      return false;
    });
  }
  board.nextMark.set(
    marksOf(width, height, (index) => board.opacity[index] !== 0 || thinWalls[index] !== undefined).nextMark,
  );
  for (let index = 0; index < width * height; index++) {
    const square = squareAt(board, index);
    board.groundCosts[index] = terrain[index]!.cost;
    board.eastEdges[index] = edgeCost(board, square, { x: square.x + 1, y: square.y });
    board.southEdges[index] = edgeCost(board, square, { x: square.x, y: square.y + 1 });
  }
  return board;
}

// Keyed by content as well as by identity, so that a state that has been through JSON finds its caches again.
const boardsByMapText = sharedMemo<string, Memo<string, Board>>(8);
const boardsOf = perObject((map: GridMap) => boardsByMapText.get(JSON.stringify(map), () => new Memo(24)));
const textOf = perObject((changes: MapChanges) =>
  JSON.stringify([changes.openDoors, changes.openGates, changes.cleared, changes.barrels, changes.smoke]),
);

function findBoard(map: GridMap, changes: MapChanges): Board {
  return boardsOf(map).get(textOf(changes), () => layOut(map, changes));
}

let latest: { map: GridMap; changes: MapChanges; board: Board } | undefined;

export function boardOf(map: GridMap, changes: MapChanges = NO_CHANGES): Board {
  if (latest?.map !== map || latest.changes !== changes) latest = { map, changes, board: findBoard(map, changes) };
  return latest.board;
}

/** The board as light and blasts meet it: walls stop them, and smoke does not. */
export const withoutSmoke = perObject((board: Board): Board => boardOf(board.map, { ...board.changes, smoke: [] }));
