// What a figure could do from a square, and what could be done to it there.
import { chanceToBeHit } from '../../../ai/explain/crimson-blues.ts';
import { sees } from '../../../rules/board/sight.ts';
import { distance, type Square } from '../../../rules/board/square.ts';
import { sceneOf } from '../../../rules/crimson-blues/actions/action.ts';
import { apOf, movOf } from '../../../rules/crimson-blues/attributes.ts';
import { coverAtHand } from '../../../rules/crimson-blues/cover.ts';
import {
  boardFor,
  type CrimsonView,
  figureById,
  occupantOf,
  standingEnemies,
} from '../../../rules/crimson-blues/field.ts';
import { type Figure, has, isVehicle } from '../../../rules/crimson-blues/figure.ts';
import { overwatchShots } from '../../../rules/crimson-blues/overwatch.ts';
import { afterWalking } from '../../../rules/crimson-blues/reach.ts';
import type { Shot } from '../../../rules/crimson-blues/shot.ts';
import { perObject } from '../../../rules/memo.ts';
import { type Plan, planOf } from './plan.ts';

export interface Prospect {
  readonly enemy: Figure;
  /** The best attack on it; `later` if that must wait for the next turn's AP. */
  readonly attack: Plan | null;
  readonly later: boolean;
  /** Its best chance to hit back with Aimed Fire: as the figure is, and if it took cover. */
  readonly threat: { readonly open: number; readonly covered: number } | null;
}

function attackOn(view: CrimsonView, actor: Figure, enemy: Figure): Plan | null {
  const plan = planOf(view, actor.id, {}, enemy.at);
  return plan && plan.commands.length > 0 ? plan : null;
}

/** For the figure whose turn it is in the view, where it stands in that view. */
export const prospectsOf = perObject((view: CrimsonView): Prospect[] => {
  const scene = sceneOf(view);
  if (!scene) return [];
  const { actor, board, turn } = scene;
  const nextTurn = { ...view, turn: { ...turn, ap: apOf(actor), done: [] } };
  const couldTakeCover = !isVehicle(actor) && !has(actor, 'cover') && coverAtHand(board, actor.at);
  const inCover: Figure = couldTakeCover ? { ...actor, statuses: [...actor.statuses, 'cover'] } : actor;
  return standingEnemies(view, actor.side).flatMap((enemy) => {
    // Only a Charge gets at an enemy that is out of sight.
    if (!sees(board, actor.at, enemy.at) && distance(actor.at, enemy.at) > 2 * movOf(actor) + 2) return [];
    const now = turn.ap > 0 ? attackOn(view, actor, enemy) : null;
    const attack = now ?? attackOn(nextTurn, actor, enemy);
    const open = chanceToBeHit(view, enemy, actor);
    const threat = open > 0 ? { open, covered: chanceToBeHit(view, enemy, inCover) } : null;
    return attack || threat ? [{ enemy, attack, later: !now, threat }] : [];
  });
});

/** The Overwatch shots that a walk would draw from known enemies. */
export function shotsDrawnBy(view: CrimsonView, actor: Figure, path: readonly Square[]): Shot[] {
  if (!standingEnemies(view, actor.side).some((enemy) => has(enemy, 'overwatch'))) return [];
  const shots = path.flatMap((at, i) => {
    if (occupantOf(view, at, actor)) return [];
    const there = afterWalking(view, actor, path.slice(0, i + 1));
    return overwatchShots(there, boardFor(there), figureById(there, actor.id)!);
  });
  return shots.filter((shot, i) => shots.findIndex(({ firer }) => firer.id === shot.firer.id) === i);
}
