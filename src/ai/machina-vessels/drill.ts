// The recruit's moves in this system. It is a fixed yardstick: do not improve it.
import { actionCommands, helmLimit, type Scene, sceneOf } from '../../rules/machina-vessels/actions.ts';
import type { ActionCommand, CommandOf } from '../../rules/machina-vessels/commands.ts';
import { type Helm, helmsUpTo } from '../../rules/machina-vessels/course.ts';
import {
  type Speed,
  standingAllies,
  standingEnemies,
  type Vessel,
  type VesselView,
} from '../../rules/machina-vessels/field.ts';
import { playableCards, turnAt } from '../../rules/machina-vessels/speed.ts';
import { phaseOf } from '../../rules/machina-vessels/view.ts';
import { bestOf } from '../best.ts';
import { layable } from '../machina-obscura/core/hand.ts';
import { errandOf, isMoored, progressOf } from './errand.ts';
import { Lookout } from './lookout.ts';
import { moveOf, safestOf, sampleHelms, type Scored } from './seamanship.ts';
import { bears } from './shots.ts';

/** Against its progress: for having any weapon bear, and for striking another vessel. */
const BEARING = 8;
const COLLISION = 50;

function actingScene(view: VesselView): Scene | null {
  return phaseOf(view) === 'acting' ? sceneOf(view) : null;
}

function hasTarget(view: VesselView, vessel: Vessel, overflown: readonly string[]): boolean {
  return standingEnemies(view, vessel.side).some((enemy) =>
    vessel.mounts.some((mount) => bears(view, vessel, mount, enemy, overflown)),
  );
}

function bestMove(view: VesselView, vessel: Vessel, speed: Speed, helms: readonly Helm[]): Scored {
  const errand = errandOf(view, vessel);
  const moves = helms.map((helm) => moveOf(view, vessel, speed, helm));
  return safestOf(
    view,
    moves,
    1,
    ({ ended, overflown, course }) =>
      progressOf(view, errand, ended) +
      (hasTarget(view, ended, overflown) ? BEARING : 0) -
      (course.struck ? COLLISION : 0),
  )[0]!;
}

export function attacks(view: VesselView): ActionCommand[] {
  const scene = actingScene(view);
  return scene ? actionCommands(scene).filter(({ type }) => type === 'fire') : [];
}

/** Reloads an empty weapon, repairs a damaged one, or brings a bomber down on what it has passed over. */
export function readying(view: VesselView): ActionCommand | null {
  const scene = actingScene(view);
  if (!scene) return null;
  const { actor, turn } = scene;
  const readies = (command: ActionCommand): boolean => {
    if (command.type === 'reload') return actor.mounts.some(({ id, loaded }) => id === command.mount && loaded === 0);
    if (command.type === 'repair') return actor.mounts.some(({ id }) => id === command.fault);
    return (
      command.type === 'change-level' &&
      !hasTarget(view, actor, turn.overflown) &&
      hasTarget(view, { ...actor, level: command.level }, turn.overflown)
    );
  };
  return actionCommands(scene).find(readies) ?? null;
}

export function advance(view: VesselView): ActionCommand | null {
  const scene = actingScene(view);
  if (!scene || scene.turn.moved) return null;
  return { type: 'sail', ...bestMove(view, scene.actor, scene.actor.speed, helmsUpTo(helmLimit(scene))).move.helm };
}

export function speedAtOnce(view: VesselView, vessel: Vessel): Speed {
  if (isMoored(view, vessel)) return 'full-stop';
  return bestOf(
    playableCards(vessel),
    (speed) => bestMove(view, vessel, speed, sampleHelms(turnAt(vessel, speed))).value,
  )!;
}

/** It turns no cards over, so it lays those that work by themselves, once an enemy can come within reach. */
export function placeAtOnce(view: VesselView): CommandOf<'place'> {
  const cards = layable(view).filter((card) => view.cards.kinds[card]!.timing !== 'turned');
  const lookout = new Lookout(view);
  const engaged = standingAllies(view, view.side).some(
    (vessel) => lookout.reply(vessel) + lookout.passingShot(vessel) > 0,
  );
  return { type: 'place', cards: engaged ? cards : [] };
}
