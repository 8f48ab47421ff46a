// cyborg/movement: a route is drawn once, and walked two points a phase.
import { type Board, indexOf } from '../board/board.ts';
import { type Flood, floodFrom, routeOut } from '../board/flood.ts';
import { withDoorsOpened } from '../board/grid-map.ts';
import { groundRefusal } from '../board/placement.ts';
import { sameSquare, type Square } from '../board/square.ts';
import { doorsAlong, stepCost } from '../board/steps.ts';
import { ownCopy } from '../match/figures.ts';
import type { SideId } from '../match/table.ts';
import { Memo, perObject } from '../memo.ts';
import type { Walk } from './events.ts';
import {
  boardFor,
  type Field,
  type Fighter,
  isFleeing,
  isStanding,
  occupantOf,
  standingAllies,
  standingEnemies,
} from './field.ts';
import { actsIn, allowanceAtMost, allowanceLeft } from './orders.ts';
import { PHASES } from './phases.ts';

export const POINTS_A_PHASE = 2;
/** As far as ten phases can go. What a turn does not cover is walked in the next. */
const LONGEST_ROUTE = POINTS_A_PHASE * PHASES;

const floods = perObject((_: Board) => new Memo<string, Flood>(64));

function floodRound(field: Field, from: Square, obstacles: readonly Fighter[]): Flood {
  const board = boardFor(field);
  const blocked = obstacles.map(({ at }) => at);
  const key = [from, ...blocked].map((square) => indexOf(board, square)).join();
  return floods(board).get(key, () => floodFrom(board, from, { budget: LONGEST_ROUTE, blocked }));
}

/** Every square to which a route can be drawn. board/occupied: a standing enemy blocks its square. */
export function reachOf(field: Field, fighter: Fighter): Flood {
  return floodRound(field, fighter.at, standingEnemies(field, fighter.side));
}

export function destinationRefusal(field: Field, fighter: Fighter, to: Square): string | null {
  if (isFleeing(field, fighter)) return `${fighter.name} is fleeing, and picks its own way.`;
  const ground = groundRefusal(boardFor(field), to);
  if (ground) return ground;
  return reachOf(field, fighter).costAt(to) === Infinity ? `No route of ${LONGEST_ROUTE} points leads there.` : null;
}

export function routeTo(field: Field, fighter: Fighter, to: Square): Square[] {
  return routeOut(boardFor(field), reachOf(field, fighter), to);
}

/** Whether it could step in this phase, if need be by forgoing a later attack. */
export function mayStep(field: Field, fighter: Fighter): boolean {
  const free = isStanding(fighter) && !fighter.marks.prone && !actsIn(fighter, field.phase);
  return free && allowanceAtMost(fighter) > 0;
}

/** The most of a route that this phase covers and that ends on a free square. One step may cost more than two. */
function stretchOf(field: Field, fighter: Fighter, route: readonly Square[]): { path: Square[]; cost: number } {
  const board = boardFor(field);
  const allowance = allowanceLeft(fighter);
  let stretch = { path: [] as Square[], cost: 0 };
  for (let i = 0, cost = 0; i < route.length; i++) {
    cost += stepCost(board, route[i - 1] ?? fighter.at, route[i]!);
    const occupant = occupantOf(field, route[i]!);
    if (cost > allowance || (i > 0 && cost > POINTS_A_PHASE) || (occupant && occupant.side !== fighter.side)) break;
    if (!occupant) stretch = { path: route.slice(0, i + 1), cost };
  }
  return stretch;
}

/** The way to the same end round everyone who stands now, or the old way if there is none. */
function detour(field: Field, fighter: Fighter): readonly Square[] {
  const end = fighter.route.at(-1)!;
  const others = field.figures.filter((other) => other !== fighter && isStanding(other) && !sameSquare(other.at, end));
  const flood = floodRound(field, fighter.at, others);
  return flood.costAt(end) < Infinity ? routeOut(boardFor(field), flood, end) : fighter.route;
}

function flightOf(field: Field, fighter: Fighter): Square[] {
  const enemies = standingEnemies(field, fighter.side);
  const safety = ({ x, y }: Square): number =>
    Math.min(...enemies.map(({ at }) => (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y)));
  const refuge = reachOf(field, fighter)
    .squares.filter((square) => square.cost <= POINTS_A_PHASE && !occupantOf(field, square))
    .reduce<Square>((best, square) => (safety(square) > safety(best) ? square : best), fighter.at);
  return routeTo(field, fighter, refuge);
}

function stride(field: Field, fighter: Fighter, doors: number[]): Walk[] {
  const { path, cost } = stretchOf(field, fighter, fighter.route);
  if (path.length === 0) return [];
  const from = fighter.at;
  const opened = doorsAlong(boardFor(field), from, path);
  doors.push(...opened);
  field.changes = withDoorsOpened(field.changes, opened);
  fighter.at = path.at(-1)!;
  fighter.route = fighter.route.slice(path.length);
  fighter.moved += cost;
  return [{ figure: fighter.id, from, path }];
}

/** Walks a side's routes for the field's phase. Changes the field, which must be the caller's own copy. */
export function walkRoutes(field: Field, side: SideId): { walks: Walk[]; doors: number[] } {
  const free = standingAllies(field, side).filter((fighter) => mayStep(field, fighter));
  for (const fighter of free) if (isFleeing(field, fighter)) fighter.route = flightOf(field, fighter);
  const walks: Walk[] = [];
  const doors: number[] = [];
  const heldUp = (): Fighter[] =>
    free.filter((fighter) => fighter.route.length > 0 && !walks.some(({ figure }) => figure === fighter.id));
  // Whoever was held up by an ally tries again once that ally has gone, and only then looks for a way round.
  for (let before = -1; before < walks.length;) {
    before = walks.length;
    for (const fighter of heldUp()) walks.push(...stride(field, fighter, doors));
  }
  for (const fighter of heldUp().filter((other) => allowanceLeft(other) >= POINTS_A_PHASE)) {
    fighter.route = detour(field, fighter);
    walks.push(...stride(field, fighter, doors));
  }
  return { walks, doors };
}

export interface PhaseWalk extends Walk {
  readonly phase: number;
}

/** How the rest of this turn would be walked if the enemy stood still and nothing were forgone. */
export function foreseeWalks(field: Field, side: SideId): PhaseWalk[] {
  const copy = ownCopy(field);
  const walks: PhaseWalk[] = [];
  const hasMoved = field.step === 'move' && !field.waiting.includes(side);
  for (copy.phase += hasMoved ? 1 : 0; copy.phase <= PHASES; copy.phase++) {
    walks.push(...walkRoutes(copy, side).walks.map((walk) => ({ ...walk, phase: copy.phase })));
  }
  return walks;
}
