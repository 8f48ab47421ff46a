// One click may ask for a square that takes several Moves. This splits the way there into them.
import { routeOut } from '../../../rules/board/flood.ts';
import type { Square } from '../../../rules/board/square.ts';
import type { Stride } from '../../../rules/board/steps.ts';
import { type Scene, sceneOf } from '../../../rules/crimson-blues/actions/action.ts';
import { optionRefusal } from '../../../rules/crimson-blues/actions/catalogue.ts';
import { sprintOf } from '../../../rules/crimson-blues/actions/movement.ts';
import { movOf } from '../../../rules/crimson-blues/attributes.ts';
import type { CommandOf } from '../../../rules/crimson-blues/commands.ts';
import { type CrimsonView, occupantOf } from '../../../rules/crimson-blues/field.ts';
import { isVehicle } from '../../../rules/crimson-blues/figure.ts';
import { afterWalking, reachOf, routeWithin, stoppingPlaces } from '../../../rules/crimson-blues/reach.ts';

export type Leg = CommandOf<'move' | 'sprint'>;

function canSprint(scene: Scene): boolean {
  return !isVehicle(scene.actor) && !optionRefusal(scene, { type: 'sprint', arm: null });
}

function furthest({ actor, turn }: Scene): number {
  return (turn.ap - 1) * movOf(actor) + sprintOf(actor);
}

/** Each leg goes as far along the cheapest route as it can. With `sprinting`, the last is a Sprint. */
export function legsTo(scene: Scene, to: Square, sprinting: boolean): Leg[] | null {
  const { field, board, actor, turn } = scene;
  const flood = reachOf(field, actor, furthest(scene));
  const total = flood.costAt(to);
  const mov = movOf(actor);
  if (total === Infinity || total === 0 || (sprinting && !canSprint(scene))) return null;
  let stops: Square[] | undefined;
  const legs: Leg[] = [];
  for (let spent = 0; legs.length < turn.ap;) {
    if (total - spent <= mov) return sprinting ? null : [...legs, { type: 'move', to }];
    if (sprinting && total - spent <= sprintOf(actor)) return [...legs, { type: 'sprint', to }];
    stops ??= routeOut(board, flood, to).filter((square) => !occupantOf(field, square));
    const limit = spent + mov;
    const stop = stops.findLast((square) => flood.costAt(square) <= limit);
    if (!stop || flood.costAt(stop) <= spent) return null;
    legs.push({ type: 'move', to: stop });
    spent = flood.costAt(stop);
  }
  return null;
}

export interface Journey {
  /** The squares that the rules would walk. */
  readonly path: readonly Square[];
  /** The view as it would be at the end. */
  readonly arrival: CrimsonView;
}

export function rehearse(view: CrimsonView, legs: readonly Leg[]): Journey {
  return legs.reduce<Journey>(
    ({ path, arrival }, { type, to }) => {
      const { actor, turn } = sceneOf(arrival)!;
      const route = routeWithin(arrival, actor, type === 'sprint' ? sprintOf(actor) : movOf(actor), to);
      const walked = afterWalking(arrival, actor, route);
      return {
        path: [...path, ...route],
        arrival: { ...walked, turn: { ...turn, ap: turn.ap - 1, done: [...turn.done, type] } },
      };
    },
    { path: [], arrival: view },
  );
}

/** A Move that must stop short of rough ground or an ally wastes about this much. */
const WASTE = 2;

/** The squares that so many AP reach, with their costs. Only those near the limit are planned out, for speed. */
export function destinationsWithin(view: CrimsonView, ap: number): Stride[] {
  const scene = sceneOf(view);
  if (!scene) return [];
  const { actor } = scene;
  const budget = (ap - 1) * movOf(actor) + (canSprint(scene) ? sprintOf(actor) : movOf(actor));
  const reaches = (to: Stride, sprinting: boolean): boolean => (legsTo(scene, to, sprinting)?.length ?? Infinity) <= ap;
  return stoppingPlaces(view, reachOf(view, actor, furthest(scene))).filter(
    (square) =>
      square.cost <= budget &&
      (square.cost <= budget - WASTE * (ap - 1) || reaches(square, false) || reaches(square, true)),
  );
}
