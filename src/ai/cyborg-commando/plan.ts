// A plan is a route together with the actions of the rest of the turn, played through phase by phase.
import { sameSquare, type Square } from '../../rules/board/square.ts';
import { stepCost } from '../../rules/board/steps.ts';
import { armOf, type Fighter, occupantOf, type Order } from '../../rules/cyborg-commando/field.ts';
import { POINTS_A_PHASE, reachOf, routeTo } from '../../rules/cyborg-commando/movement.ts';
import {
  actionsLeft,
  allowanceLeft,
  announcementRefusal,
  movementPenalty,
  repertoire,
  withOrder,
} from '../../rules/cyborg-commando/orders.ts';
import { type Cycle, cycleOf, CYCLES, phaseFor, PHASES } from '../../rules/cyborg-commando/phases.ts';
import { bestOf, topOf } from '../best.ts';
import type { Appraiser } from './appraiser.ts';
import { routeEnd } from './errand.ts';
import { NEXT_TURN } from './foresight.ts';
import { WEIGHTS } from './weights.ts';

/** Every square this near is tried, and of the farther ones only the most promising. */
const NEAR = 3;
const FAR_SQUARES_TRIED = 20;

interface Announcement {
  readonly action: string;
  readonly cycle: Cycle;
}

export interface Plan {
  readonly to: Square;
  readonly value: number;
  /** What it has yet to announce. */
  readonly announcements: readonly Announcement[];
  /** By phase, where it stands when that phase's actions come. */
  readonly places: readonly Square[];
}

/** An action with nothing to gain is taken as forgone, which frees its phase and gives back its movement. */
function playThrough(appraiser: Appraiser, fighter: Fighter, route: readonly Square[]): Pick<Plan, 'value' | 'places'> {
  const { view, board } = appraiser;
  const places: Square[] = [];
  let allowance = allowanceLeft(fighter);
  let { at } = fighter;
  let walked = 0;
  let value = 0;
  for (let phase = view.phase; phase <= PHASES; phase++) {
    places[phase] = at;
    let busy = fighter.marks.prone;
    if (phase > view.phase || view.step !== 'move') value -= appraiser.danger(phase, at);
    for (const order of fighter.orders) {
      if (order.phase !== phase || order.fate !== 'due') continue;
      const gain = appraiser.gain(order.action, phase, at);
      value += gain;
      if (gain > 0) busy = true;
      else allowance += movementPenalty(armOf(fighter, order.action)?.weapon);
    }
    if (busy) continue;
    for (let spent = 0; walked < route.length; walked++) {
      const cost = stepCost(board, at, route[walked]!);
      if (cost > allowance || (spent > 0 && spent + cost > POINTS_A_PHASE)) break;
      at = route[walked]!;
      spent += cost;
      allowance -= cost;
    }
  }
  places[NEXT_TURN] = at;
  return { value: value + appraiser.prospect(at) - WEIGHTS.step * route.length, places };
}

/** Fills each cycle with what gains most from where the route will have brought it. */
export function planAlong(appraiser: Appraiser, fighter: Fighter, route: readonly Square[]): Plan {
  const { view } = appraiser;
  const announcements: Announcement[] = [];
  let played = playThrough(appraiser, fighter, route);
  let orders: readonly Order[] = fighter.orders;
  for (const cycle of fighter.announcing ? CYCLES.filter((each) => each >= cycleOf(view.phase)) : []) {
    const { places } = played;
    const appeal = (action: string): number => {
      const phase = phaseFor(fighter, action, cycle);
      return appraiser.gain(action, phase, places[phase]!) + appraiser.hope(action, phase, places[phase]!);
    };
    const wanted = topOf(repertoire(view, fighter), Infinity, appeal).filter((action) => appeal(action) > 0);
    for (let left = actionsLeft(fighter, cycle); left > 0; left--) {
      const sofar = { ...fighter, orders };
      const action = wanted.find((each) => !announcementRefusal(view, sofar, each, cycle));
      if (!action) break;
      announcements.push({ action, cycle });
      orders = withOrder(sofar, action, cycle);
    }
    played = playThrough(appraiser, { ...fighter, orders }, route);
  }
  return { value: played.value, places: played.places, announcements, to: route.at(-1) ?? fighter.at };
}

function destinations(appraiser: Appraiser): Square[] {
  const { view, fighter, friends } = appraiser;
  const budget = POINTS_A_PHASE * (NEXT_TURN - view.phase);
  const free = reachOf(view, fighter).squares.filter(
    (square) =>
      square.cost <= Math.min(budget, fighter.profile.nc - fighter.moved) &&
      (square.cost === 0 || !occupantOf(view, square)) &&
      !friends.some((friend) => sameSquare(routeEnd(friend), square)),
  );
  const far = free.filter(({ cost }) => cost > NEAR);
  // Promise is counted less the walk, or all of the squares tried would be at the far end.
  const promise = (square: (typeof far)[number]): number =>
    appraiser.prospect(square) - WEIGHTS.remoteness * square.cost;
  return [...free.filter(({ cost }) => cost <= NEAR), ...topOf(far, FAR_SQUARES_TRIED, promise)];
}

export function plansToEverySquare(appraiser: Appraiser, fighter: Fighter = appraiser.fighter): Plan[] {
  return destinations(appraiser).map((to) => planAlong(appraiser, fighter, routeTo(appraiser.view, fighter, to)));
}

/** The present route, unless another is clearly better. `fighter` is the appraiser's, perhaps with other orders. */
export function bestPlan(appraiser: Appraiser, fighter: Fighter = appraiser.fighter): Plan {
  const present = planAlong(appraiser, fighter, fighter.route);
  const best = bestOf(plansToEverySquare(appraiser, fighter), ({ value }) => value);
  const margin = fighter.route.length > 0 ? WEIGHTS.newRoute : WEIGHTS.firstRoute;
  return best && best.value > present.value + margin ? best : present;
}
