import type { Square } from '../../board/square.ts';
import { movOf } from '../attributes.ts';
import type { CommandOf } from '../commands.ts';
import { coverAtHand } from '../cover.ts';
import { type Figure, has, isVehicle } from '../figure.ts';
import { destinationRefusal, reachOf, routeWithin, stoppingPlaces } from '../reach.ts';
import { walk } from '../walking.ts';
import type { Action, Scene } from './action.ts';

/** crimson/stamina: a Move and half as much again. */
export function sprintOf(figure: Figure): number {
  return movOf(figure) + Math.floor(movOf(figure) / 2);
}

function distanceRefusal({ field, actor }: Scene, to: Square, budget: number): string | null {
  return (
    destinationRefusal(field, actor, to) ??
    (reachOf(field, actor, budget).costAt(to) > budget ? `No route there within ${budget} movement points.` : null)
  );
}

export const move: Action<CommandOf<'move'>> = {
  name: 'Move',
  rule: 'crimson/action-points',
  ap: 1,
  candidates: ({ field, actor }) =>
    stoppingPlaces(field, reachOf(field, actor, movOf(actor))).map(({ x, y }) => ({ type: 'move', to: { x, y } })),
  allCandidatesPass: true,
  refusal: (scene, { to }) => distanceRefusal(scene, to, movOf(scene.actor)),
  perform(play, { field, actor }, { to }) {
    walk(play, play.figure(actor.id), routeWithin(field, actor, movOf(actor), to), 'move');
  },
};

export const sprint: Action<CommandOf<'sprint'>> = {
  name: 'Sprint',
  rule: 'crimson/stamina',
  ap: 1,
  stamina: 3,
  oncePerTurn: true,
  knows: (actor) => !isVehicle(actor),
  candidates({ field, actor }) {
    const mov = movOf(actor);
    const beyondAMove = stoppingPlaces(field, reachOf(field, actor, sprintOf(actor))).filter(({ cost }) => cost > mov);
    return beyondAMove.map(({ x, y }) => ({ type: 'sprint', to: { x, y } }));
  },
  allCandidatesPass: true,
  refusal: (scene, { to }) =>
    distanceRefusal(scene, to, sprintOf(scene.actor)) ??
    (reachOf(scene.field, scene.actor, sprintOf(scene.actor)).costAt(to) <= movOf(scene.actor)
      ? 'An ordinary Move gets there.'
      : null),
  perform(play, { field, actor }, { to }) {
    walk(play, play.figure(actor.id), routeWithin(field, actor, sprintOf(actor), to), 'sprint');
  },
};

export const takeCover: Action<CommandOf<'take-cover'>> = {
  name: 'Take Cover',
  rule: 'crimson/take-cover',
  ap: 1,
  knows: (actor) => !isVehicle(actor),
  barred({ board, actor }) {
    if (has(actor, 'cover')) return 'Already in cover.';
    return coverAtHand(board, actor.at) ? null : 'No object or wall is adjacent.';
  },
  candidates: () => [{ type: 'take-cover' }],
  perform(play, { actor }) {
    play.setStatus(play.figure(actor.id), 'cover', true, 'crimson/take-cover');
  },
};

export const endTurn: Action<CommandOf<'end-turn'>> = {
  name: 'End turn',
  rule: 'crimson/action-points',
  ap: 0,
  candidates: () => [{ type: 'end-turn' }],
  // The turn's flow ends it, as it does when the AP run out.
  perform: () => {},
};
