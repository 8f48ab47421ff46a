import { Memo, perObject } from '../memo.ts';
import { type Board, indexOf, onBoard } from './board.ts';
import { sameSquare, shifted, type Square } from './square.ts';
import { stepCost, STRAIGHT_STEPS, type Stride } from './steps.ts';

/** The cheapest cost between each square and the flood's sources. */
export interface Flood {
  /** Every square within the budget, cheapest first. */
  readonly squares: readonly Stride[];
  /** Infinity for a square that the flood did not reach. */
  costAt(square: Square): number;
}

export interface FloodLimits {
  readonly budget?: number;
  readonly blocked?: readonly Square[];
}

type Price = (settled: Square, next: Square) => number;

/** Dijkstra's search with a bucket for each cost. Four-way, because a diagonal costs what two straight steps cost. */
function spread(board: Board, sources: readonly Square[], price: Price, limits: FloodLimits): Flood {
  const { budget = Infinity, blocked = [] } = limits;
  const closed = new Set(blocked.map((square) => indexOf(board, square)));
  const costs = new Map(sources.map((square) => [indexOf(board, square), 0]));
  const buckets: (Stride[] | undefined)[] = [sources.map(({ x, y }) => ({ x, y, cost: 0 }))];
  const squares: Stride[] = [];
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const square of buckets[cost] ?? []) {
      if (costs.get(indexOf(board, square)) !== cost) continue;
      squares.push(square);
      for (const step of STRAIGHT_STEPS) {
        const next = { x: square.x + step.x, y: square.y + step.y, cost: 0 };
        next.cost = cost + price(square, next);
        const index = indexOf(board, next);
        if (next.cost > budget || next.cost >= (costs.get(index) ?? Infinity) || closed.has(index)) continue;
        costs.set(index, next.cost);
        (buckets[next.cost] ??= []).push(next);
      }
    }
  }
  return {
    squares,
    costAt: (square) => (onBoard(board, square) ? (costs.get(indexOf(board, square)) ?? Infinity) : Infinity),
  };
}

/** What it costs to get from the origin to each square. */
export function floodFrom(board: Board, origin: Square, limits: FloodLimits = {}): Flood {
  return spread(board, [origin], (settled, next) => stepCost(board, settled, next), limits);
}

const approaches = perObject((_: Board) => new Memo<string, Flood>(24));

/** What it costs to get from each square to the nearest of the goals. */
export function floodTowards(board: Board, goals: readonly Square[], blocked: readonly Square[] = []): Flood {
  const key = [goals, blocked].map((squares) => squares.map((square) => indexOf(board, square)).join()).join('|');
  const price: Price = (settled, next) =>
    onBoard(board, next) && board.terrain[indexOf(board, next)]!.cost > 0 ? stepCost(board, next, settled) : Infinity;
  return approaches(board).get(key, () => spread(board, goals, price, { blocked }));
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
