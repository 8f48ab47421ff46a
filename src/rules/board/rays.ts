import { type Board, SMOKY, SOLID } from './board.ts';
import { along, type Contact, contactWithSquare, contactWithWall, someMarkOn, TOLERANCE } from './geometry.ts';
import { distance, type Point, type Segment, type Square } from './square.ts';

/** How far each ray is moved sideways. The middle one comes first, because it is the likeliest to be clear. */
export const RAY_OFFSETS = [0, -0.4, 0.4, -0.2, 0.2] as const;

/** The long part of a ray: the line between two centres, moved sideways. */
export function rayLine(from: Square, to: Square, offset: number): Segment {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const scale = offset / (Math.sqrt(dx * dx + dy * dy) || 1);
  const x = 0.5 - dy * scale;
  const y = 0.5 + dx * scale;
  return [from.x + x, from.y + y, to.x + x, to.y + y];
}

/** Called with the piece of the ray and where on it the obstacle lies; `square` is null for a thin wall. */
type Meet = (piece: Segment, contact: Contact | null, square: Square | null) => boolean;

function meetsThinWall(board: Board, piece: Segment, index: number, meet: Meet): boolean {
  const walls = board.thinWalls[index];
  if (!walls) return false;
  for (const { line } of walls) {
    const contact = contactWithWall(piece, line);
    if (contact && meet(piece, contact, null)) return true;
  }
  return false;
}

function meetsAtEnd(board: Board, end: Square, x: number, y: number, meet: Meet): boolean {
  const index = end.y * board.width + end.x;
  return board.thinWalls[index] !== undefined && meetsThinWall(board, [end.x + 0.5, end.y + 0.5, x, y], index, meet);
}

/** board/sight: offers `meet` everything sight-blocking that one ray touches, until it returns true. */
function someObstacle(board: Board, from: Square, to: Square, offset: number, meet: Meet): boolean {
  const line = rayLine(from, to, offset);
  // Neighbours find each other in smoke, or nobody could fight or be treated there.
  const opaque = distance(from, to) > 1 ? SOLID | SMOKY : SOLID;
  return (
    someMarkOn(line, board, (x, y) => {
      const index = y * board.width + x;
      return (
        ((board.opacity[index]! & opaque) !== 0 && meet(line, null, { x, y })) ||
        meetsThinWall(board, line, index, meet)
      );
    }) ||
    // Each ray's ends are joined to the centres.
    meetsAtEnd(board, from, line[0], line[1], meet) ||
    meetsAtEnd(board, to, line[2], line[3], meet)
  );
}

const anything: Meet = () => true;

const ALL_RAYS = (1 << RAY_OFFSETS.length) - 1;
const SUSPECTS_KEPT = 3;

/** The rays, as bits, that surely run through a square between the two ends. In doubt, it names none. */
function raysThrough(square: Square, from: Square, to: Square): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.sqrt(dx * dx + dy * dy);
  const ahead = ((square.x - from.x) * dx + (square.y - from.y) * dy) / length;
  if (!(ahead > 1 && ahead < length - 1)) return 0;
  const aside = ((square.y - from.y) * dx - (square.x - from.x) * dy) / length;
  const halfWidth = (Math.abs(dx) + Math.abs(dy)) / length / 2;
  let rays = 0;
  for (let i = 0; i < RAY_OFFSETS.length; i++) if (Math.abs(aside - RAY_OFFSETS[i]!) <= halfWidth) rays |= 1 << i;
  return rays;
}

/**
 * Whether any ray is clear. `suspects` are squares that blocked earlier rays from this viewer, and are kept up to
 * date: neighbouring targets are mostly hidden by the same few, which saves most of the tracing.
 */
export function hasClearRay(board: Board, from: Square, to: Square, suspects: Square[] = []): boolean {
  let blocked = 0;
  for (const suspect of suspects) blocked |= raysThrough(suspect, from, to);
  if (blocked === ALL_RAYS) return false;
  const note: Meet = (_piece, _contact, square) => {
    if (!square) return true;
    blocked |= raysThrough(square, from, to);
    if (suspects.unshift(square) > SUSPECTS_KEPT) suspects.pop();
    return true;
  };
  return RAY_OFFSETS.some((offset, i) => !(blocked & (1 << i)) && !someObstacle(board, from, to, offset, note));
}

/** board/wall-cover: the viewer leans past whatever lies within the eight squares round it. */
function beyondLean(viewer: Square): Meet {
  const outside = ({ x, y }: Point, reach: number): boolean =>
    Math.abs(x - viewer.x) > reach || Math.abs(y - viewer.y) > reach;
  return (piece, contact, square) => {
    if (square) return outside(square, 1);
    return contact!.some((share) => {
      const { x, y } = along(piece, share);
      // A contact reaches one tolerance past its wall, and more at a slant.
      return outside({ x: x - 0.5, y: y - 0.5 }, 1.5 + TOLERANCE * 1000);
    });
  };
}

export function rayGivesCover(board: Board, from: Square, to: Square, offset: number): boolean {
  return someObstacle(board, from, to, offset, beyondLean(from));
}

/** The nearest point at which the ray is stopped; with `leaning`, by something that the viewer cannot lean past. */
export function rayStop(board: Board, from: Square, to: Square, offset: number, leaning: boolean): Point | null {
  const counts = leaning ? beyondLean(from) : anything;
  const stops: Point[] = [];
  someObstacle(board, from, to, offset, (piece, contact, square) => {
    if (!counts(piece, contact, square)) return false;
    const touch = square ? contactWithSquare(piece, square.x, square.y) : contact;
    stops.push(along(piece, touch?.[0] ?? 0));
    return false;
  });
  const remoteness = ({ x, y }: Point): number => Math.abs(x - from.x - 0.5) + Math.abs(y - from.y - 0.5);
  return stops.toSorted((a, b) => remoteness(a) - remoteness(b))[0] ?? null;
}
