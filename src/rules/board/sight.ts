import { Memo, perObject } from '../memo.ts';
import { type Board, indexOf, onBoard, squaresAround, terrainAt } from './board.ts';
import { along, contactWithSquare } from './geometry.ts';
import { hasClearRay, RAY_OFFSETS, rayGivesCover, rayLine, rayStop } from './rays.ts';
import { distance, NEIGHBOURS, type Point, sameSquare, shifted, type Square } from './square.ts';
import { type Terrain, TERRAIN } from './terrain.ts';

interface CoverObject {
  readonly at: Square;
  readonly terrain: Terrain;
}

/** What a viewer has of a target. */
export interface Sight {
  /** A whole percentage; 0 when the two do not see each other. */
  readonly visible: number;
  readonly cover: number;
  readonly blockedRays: number;
  readonly objects: readonly CoverObject[];
}

const UNSEEN: Sight = { visible: 0, cover: 0, blockedRays: RAY_OFFSETS.length, objects: [] };
const IN_THE_OPEN: Sight = { visible: 100, cover: 0, blockedRays: 0, objects: [] };
const SHARE_HIDDEN_BY_A_RAY = 20;
const RAYS_TO_COUNT_AN_OBJECT = 2;

const UNKNOWN = 0;
const SEEN = 1;
const NOT_SEEN = 2;
const CACHED_PAIRS = 3_000_000;
const CACHED_SQUARES = 250_000;

/** For each viewer, what is known so far of which squares it sees. */
const seenTables = perObject((board: Board) => new Memo<number, Uint8Array>(CACHED_PAIRS / board.terrain.length));
const fieldsOfView = perObject(
  (board: Board) => new Memo<string, readonly Square[]>(CACHED_SQUARES / board.terrain.length),
);
const sights = perObject((_: Board) => new Memo<number, Sight>(30_000));

function newSeenTable(board: Board, viewer: number): Uint8Array {
  return seenTables(board).get(viewer, () => new Uint8Array(board.terrain.length));
}

function seenTable(board: Board, viewer: Square): Uint8Array {
  const index = indexOf(board, viewer);
  return seenTables(board).peek(index) ?? newSeenTable(board, index);
}

function lookUp(board: Board, table: Uint8Array, from: Square, to: Square, suspects?: Square[]): boolean {
  const index = indexOf(board, to);
  if (table[index] === UNKNOWN) table[index] = hasClearRay(board, from, to, suspects) ? SEEN : NOT_SEEN;
  return table[index] === SEEN;
}

/** board/sight: one clear ray in five is enough. It is mutual, because the rays are the same both ways. */
export function sees(board: Board, from: Square, to: Square): boolean {
  return onBoard(board, from) && onBoard(board, to) && lookUp(board, seenTable(board, from), from, to);
}

function lookAround(board: Board, from: Square, range: number): Square[] {
  const table = seenTable(board, from);
  const suspects: Square[] = [];
  const inSight: Square[] = [];
  for (const to of squaresAround(board, from, range)) {
    if ((range === Infinity || distance(from, to) <= range) && lookUp(board, table, from, to, suspects))
      inSight.push(to);
  }
  return inSight;
}

export function squaresInSight(board: Board, from: Square, range: number = Infinity): readonly Square[] {
  if (!onBoard(board, from)) return [];
  return fieldsOfView(board).get(`${indexOf(board, from)} ${range}`, () => lookAround(board, from, range));
}

/** board/object-cover: objects beside the target that at least two rays touch, and shrubbery under it. */
function coveringObjects(board: Board, from: Square, to: Square): CoverObject[] {
  const objects: CoverObject[] = terrainAt(board, to) === TERRAIN.s ? [{ at: to, terrain: TERRAIN.s }] : [];
  for (const direction of NEIGHBOURS) {
    const at = shifted(to, direction);
    const terrain = terrainAt(board, at);
    if (terrain.cover === 0 || sameSquare(at, from)) continue;
    const touching = RAY_OFFSETS.filter((offset) => contactWithSquare(rayLine(from, to, offset), at.x, at.y));
    if (touching.length >= RAYS_TO_COUNT_AN_OBJECT) objects.push({ at, terrain });
  }
  return objects;
}

/** Cover never adds up: the highest cover and the lowest visible share count. */
function newSight(board: Board, from: Square, to: Square, pair: number): Sight {
  return sights(board).get(pair, () => {
    const blockedRays = RAY_OFFSETS.filter((offset) => rayGivesCover(board, from, to, offset)).length;
    const objects = coveringObjects(board, from, to);
    if (blockedRays === 0 && objects.length === 0) return IN_THE_OPEN;
    return {
      visible: Math.min(100 - blockedRays * SHARE_HIDDEN_BY_A_RAY, ...objects.map(({ terrain }) => terrain.visible)),
      cover: Math.max(blockedRays, ...objects.map(({ terrain }) => terrain.cover)),
      blockedRays,
      objects,
    };
  });
}

export function sightOf(board: Board, from: Square, to: Square): Sight {
  if (!sees(board, from, to)) return UNSEEN;
  const pair = indexOf(board, from) * board.terrain.length + indexOf(board, to);
  return sights(board).peek(pair) ?? newSight(board, from, to, pair);
}

interface TracedRay {
  readonly from: Point;
  readonly to: Point;
  readonly stop: Point | null;
  /** Where it first touches an object that gives the target cover. */
  readonly graze: Point | null;
}

/** The five rays behind `sightOf`, for drawing. */
export function traceRays(board: Board, from: Square, to: Square): TracedRay[] {
  const { visible, objects } = sightOf(board, from, to);
  return RAY_OFFSETS.map((offset) => {
    const line = rayLine(from, to, offset);
    const grazes = objects.flatMap(({ at }) => contactWithSquare(line, at.x, at.y)?.[0] ?? []);
    return {
      from: along(line, 0),
      to: along(line, 1),
      stop: rayStop(board, from, to, offset, visible > 0),
      graze: grazes.length > 0 ? along(line, Math.min(...grazes)) : null,
    };
  });
}
