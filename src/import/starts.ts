// Where each side of a first battle on an imported map stands.
import { MOST_SIDES, type Start } from '../formats/maps/imported-map.ts';
import { counted, noteListing } from '../formats/maps/words.ts';
import { type Board, indexOf, squareAt } from '../rules/board/board.ts';
import { groundFault } from '../rules/board/placement.ts';
import { distance, shifted, type Square, squareName } from '../rules/board/square.ts';
import { stepCost, STRAIGHT_STEPS } from '../rules/board/steps.ts';
import { TERRAIN } from '../rules/board/terrain.ts';

const MOST_FIGURES = 100;
const FIGURES_PLACED = 3;
/** Sides that are placed for the player start at most this many steps apart. */
const FARTHEST_APART = 24;
/** A walled-in part counts so many times, because what lies round a dungeon is mostly rock. */
const INDOORS = 8;
const SMALLEST_ROOM = 16;

interface Placing {
  /** At least two. One is empty only if the map has no room. */
  readonly sides: readonly (readonly Square[])[];
  readonly notes: readonly string[];
}

/** The squares that can be walked to, the nearest first. `seen` is kept up to date. */
function spread(board: Board, from: Square, steps = Infinity, seen = new Uint8Array(board.terrain.length)): Square[] {
  const reached = [from];
  seen[indexOf(board, from)] = 1;
  for (let step = 0, first = 0; step < steps && first < reached.length; step++) {
    for (const end = reached.length; first < end; first++) {
      for (const direction of STRAIGHT_STEPS) {
        const next = shifted(reached[first]!, direction);
        if (stepCost(board, reached[first]!, next) === Infinity || seen[indexOf(board, next)]) continue;
        seen[indexOf(board, next)] = 1;
        reached.push(next);
      }
    }
  }
  return reached;
}

/** The middle of whatever is not bare floor, since a large sheet may be drawn on in one corner only. */
function middleOf(board: Board): Square {
  const drawn = board.terrain.flatMap((terrain, index) => (terrain === TERRAIN['.'] ? [] : squareAt(board, index)));
  if (drawn.length === 0) return { x: board.width / 2, y: board.height / 2 };
  const mean = (axis: 'x' | 'y'): number => drawn.reduce((sum, at) => sum + at[axis], 0) / drawn.length + 0.5;
  return { x: mean('x'), y: mean('y') };
}

/** Of the best connected part of the map, the square nearest to the middle. */
function heartOf(board: Board): Square | undefined {
  const seen = new Uint8Array(board.terrain.length);
  const isAtEdge = ({ x, y }: Square): boolean => x === 0 || y === 0 || x === board.width - 1 || y === board.height - 1;
  let [largest, worth]: [Square[], number] = [[], 0];
  board.groundCosts.forEach((cost, index) => {
    const part = cost > 0 && !seen[index] ? spread(board, squareAt(board, index), Infinity, seen) : [];
    const its = part.length * (part.length >= SMALLEST_ROOM && !part.some(isAtEdge) ? INDOORS : 1);
    if (its > worth) [largest, worth] = [part, its];
  });
  const middle = middleOf(board);
  return largest.reduce((best, at) => (distance(at, middle) < distance(best!, middle) ? at : best), largest[0]);
}

/** As many again, on the far side of the ground that they can reach. */
function opponentsOf(board: Board, side: readonly Square[]): Square[] {
  const taken = new Set(side.map(squareName));
  const isFree = (at: Square): boolean => !taken.has(squareName(at));
  const far = side[0] && spread(board, side[0], FARTHEST_APART).findLast(isFree);
  return far ? spread(board, far, FARTHEST_APART).filter(isFree).slice(0, side.length) : [];
}

function firstSide(board: Board): Square[] {
  const heart = heartOf(board);
  if (!heart) return [];
  const near = spread(board, spread(board, heart, FARTHEST_APART / 2).at(-1)!, FARTHEST_APART);
  return near.slice(0, Math.max(1, Math.min(FIGURES_PLACED, near.length >> 2)));
}

/** Split across the longer way that they spread. */
function halves(starts: readonly Square[]): Square[][] {
  const [byColumn, byRow] = [starts.toSorted((a, b) => a.x - b.x), starts.toSorted((a, b) => a.y - b.y)];
  const sorted = byColumn.at(-1)!.x - byColumn[0]!.x >= byRow.at(-1)!.y - byRow[0]!.y ? byColumn : byRow;
  const half = Math.ceil(sorted.length / 2);
  return [sorted.slice(0, half), sorted.slice(half)];
}

function sidesOf(starts: readonly Start[]): Placing {
  const named = Array.from({ length: MOST_SIDES }, (_, seat) => starts.filter(({ side }) => side === seat + 1)).filter(
    ({ length }) => length > 0,
  );
  const loose = starts.filter(({ side }) => side === null);
  if (loose.length === 0) return { sides: named, notes: [] };
  const note = (fate: string): string[] => [`No side is named for ${counted(loose.length, 'start')}: ${fate}.`];
  if (named.length === 0)
    return { sides: halves(loose).filter(({ length }) => length > 0), notes: note('they are shared out by position') };
  if (named.length === 1) return { sides: [...named, loose], notes: note('they are the second side’s') };
  const remoteness = (at: Square, side: readonly Square[]): number => distance(at, side[0]!);
  const nearest = (at: Square): Start[] =>
    named.reduce((best, side) => (remoteness(at, side) < remoteness(at, best) ? side : best));
  return {
    sides: named.map((side) => side.concat(loose.filter((at) => nearest(at) === side))),
    notes: note('each joins the nearest'),
  };
}

export function placeSides(board: Board, starts: readonly Start[]): Placing {
  const taken = new Set<string>();
  const usable = new Set(starts.filter((at) => !groundFault(board, at) && taken.size < taken.add(squareName(at)).size));
  const marked = sidesOf([...usable]);
  const sides = marked.sides.map((side) => side.slice(0, MOST_FIGURES));
  const notes = [
    ...noteListing(
      starts.filter((at) => !usable.has(at)).map(squareName),
      'Starts on which nobody can stand, or which are marked twice, are left out',
    ),
    ...marked.notes,
    ...(marked.sides.some(({ length }) => length > MOST_FIGURES)
      ? [`Only the first ${MOST_FIGURES} starts of a side get a figure.`]
      : []),
  ];
  if (sides.length >= 2) return { sides, notes };
  const first = sides[0] ?? firstSide(board);
  const second = opponentsOf(board, first);
  const placed = sides[0]
    ? 'Only one side has starts, so a second is placed for you.'
    : 'No starts are marked, so two sides are placed for you.';
  return {
    sides: [first, second],
    notes: [...notes, second.length > 0 ? placed : 'There is no room for two sides to stand.'],
  };
}
