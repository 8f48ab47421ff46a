import { Memo, perObject } from '../memo.ts';
import { type Board, indexOf } from './board.ts';
import { type Area, sameSquare, shifted, type Square } from './square.ts';
import { stepCost, stepPrice, STRAIGHT_STEPS, type Stride } from './steps.ts';

/** The cheapest cost between each square and the flood's sources. */
export interface Flood {
  /** Every square within the budget, cheapest first. */
  readonly squares: readonly Stride[];
  /** Infinity for a square that the flood did not reach. */
  costAt(square: Square): number;
}

interface FloodLimits {
  readonly budget?: number;
  readonly blocked?: readonly Square[];
}

/** The part of the board that a flood can reach. Every step costs at least 1, so a small budget needs little of it. */
function windowOf({ width, height }: Board, sources: readonly Square[], budget: number): Area {
  if (sources.length !== 1) return [0, 0, width, height];
  const { x, y } = sources[0]!;
  const [left, top] = [Math.max(0, x - budget), Math.max(0, y - budget)];
  return [left, top, Math.min(width, x + budget + 1) - left, Math.min(height, y + budget + 1) - top];
}

/** Small enough for V8 to keep as an integer. */
const UNREACHED = 2 ** 30 - 1;
/** Lower than any cost, so that no route ever improves on it. */
const CLOSED = -1;

/**
 * Dijkstra's search with a bucket for each cost. Four-way, because a diagonal costs what two straight steps cost.
 * `inward` prices the steps towards the sources, and not away from them.
 */
function spread(board: Board, sources: readonly Square[], inward: boolean, limits: FloodLimits): Flood {
  const { budget = Infinity, blocked = [] } = limits;
  const [left, top, columns, rows] = windowOf(board, sources, Math.max(0, Math.floor(budget)));
  const slotOf = (x: number, y: number): number =>
    x >= left && y >= top && x < left + columns && y < top + rows ? (y - top) * columns + x - left : -1;
  const costs = Array<number>(Math.max(0, columns * rows)).fill(UNREACHED);
  const mark = ({ x, y }: Square, cost: number): void => {
    if (slotOf(x, y) >= 0) costs[slotOf(x, y)] = cost;
  };
  for (const square of blocked) mark(square, CLOSED);
  for (const square of sources) mark(square, 0);
  const buckets: Stride[][] = [sources.map(({ x, y }) => ({ x, y, cost: 0 }))];
  const squares: Stride[] = [];
  function step(here: number, cost: number, x: number, y: number, inARow: boolean): void {
    const slot = slotOf(x, y);
    if (slot < 0 || costs[slot]! <= cost) return;
    const there = y * board.width + x;
    if (board.groundCosts[there] === 0) return;
    const total = cost + (inward ? stepPrice(board, there, here, inARow) : stepPrice(board, here, there, inARow));
    if (total > budget || total >= costs[slot]!) return;
    // `| 0` turns the price back into an integer, now that it is known to be finite.
    const reached = (costs[slot] = total | 0);
    while (buckets.length <= reached) buckets.push([]);
    buckets[reached]!.push({ x, y, cost: reached });
  }
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const square of buckets[cost]!) {
      const { x, y } = square;
      if (costs[slotOf(x, y)] !== cost) continue;
      squares.push(square);
      const here = y * board.width + x;
      step(here, cost, x + 1, y, true);
      step(here, cost, x, y + 1, false);
      step(here, cost, x - 1, y, true);
      step(here, cost, x, y - 1, false);
    }
  }
  return {
    squares,
    costAt({ x, y }) {
      const slot = slotOf(x, y);
      const cost = slot < 0 ? UNREACHED : (costs[slot] ?? UNREACHED);
      return cost === UNREACHED || cost === CLOSED ? Infinity : cost;
    },
  };
}

/** What it costs to get from the origin to each square. */
export function floodFrom(board: Board, origin: Square, limits: FloodLimits = {}): Flood {
  return spread(board, [origin], false, limits);
}

const approaches = perObject((_: Board) => new Memo<string, Flood>(24));

/** What it costs to get from each square to the nearest of the goals. */
export function floodTowards(board: Board, goals: readonly Square[], blocked: readonly Square[] = []): Flood {
  const key = [goals, blocked].map((squares) => squares.map((square) => indexOf(board, square)).join()).join('|');
  return approaches(board).get(key, () => spread(board, goals, true, { blocked }));
}

/** The straight steps of a cheapest route out of a `floodFrom`, without the origin. Of equals, the straightest. */
export function routeOut(board: Board, flood: Flood, to: Square): Square[] {
  const origin = flood.squares[0]!;
  const path: Square[] = [];
  for (let here: Square = { x: to.x, y: to.y }; !sameSquare(here, origin);) {
    path.push(here);
    const [later, cost] = [here, flood.costAt(here)];
    let leastSwerve = Infinity;
    for (const step of STRAIGHT_STEPS) {
      const earlier = shifted(later, step);
      const swerve = Math.abs((earlier.x - origin.x) * (to.y - origin.y) - (earlier.y - origin.y) * (to.x - origin.x));
      if (swerve >= leastSwerve || flood.costAt(earlier) + stepCost(board, earlier, later) !== cost) continue;
      leastSwerve = swerve;
      here = earlier;
    }
    if (here === later || cost === Infinity) throw new Error('The flood did not reach that square.');
  }
  return path.toReversed();
}

/** The neighbours from which a `floodTowards` can be followed downhill, best first. */
export function stepsDown(board: Board, flood: Flood, from: Square): Square[] {
  const total = (next: Square): number => stepCost(board, from, next) + flood.costAt(next);
  return STRAIGHT_STEPS.map((step) => shifted(from, step))
    .filter((next) => total(next) < Infinity && flood.costAt(next) < flood.costAt(from))
    .toSorted((a, b) => total(a) - total(b));
}
