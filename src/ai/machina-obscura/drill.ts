// The recruit's moves in this system. It is a fixed yardstick: do not improve it.
import { floodTowards } from '../../rules/board/flood.ts';
import { actionCommands, actionRefusal, ACTIONS, type Scene, sceneOf } from '../../rules/machina-obscura/actions.ts';
import type { ActionCommand } from '../../rules/machina-obscura/commands.ts';
import { inHand, type MachinaView, piecesOf } from '../../rules/machina-obscura/field.ts';
import { reachOf, stoppingPlaces } from '../../rules/machina-obscura/reach.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import { bestOf } from '../best.ts';
import { huntingMission, ownMission } from '../mission.ts';
import { afterPulling, groundOf, wayTo } from './errand.ts';

function actingScene(view: MachinaView): Scene | null {
  return phaseOf(view) === 'acting' ? sceneOf(view) : null;
}

export function attacks(view: MachinaView): ActionCommand[] {
  const scene = actingScene(view);
  if (!scene) return [];
  return actionCommands(scene).filter((command) =>
    ACTIONS[command.type].forecast?.(scene, command)?.victims.some(({ friendly }) => !friendly),
  );
}

export function readying(view: MachinaView): ActionCommand | null {
  const scene = actingScene(view);
  const reload: ActionCommand = { type: 'reload' };
  return scene && inHand(scene.actor).loaded === 0 && !actionRefusal(scene, reload) ? reload : null;
}

/** A lever counts as part of the route when the route goes through its gate. */
export function advance(view: MachinaView): ActionCommand | null {
  const scene = actingScene(view);
  if (!scene) return null;
  const { actor, turn } = scene;
  const [board, pieces] = [groundOf(view), piecesOf(view)];
  const piece = pieces.find(({ id }) => id === actor.id)!;
  const { goals } = ownMission(view, board, pieces, piece) ?? huntingMission(view, board, pieces, piece);
  const way = wayTo(view, actor, goals);
  const nearest = bestOf(stoppingPlaces(view, reachOf(view, actor, turn.movement)), (square) => -way(square));
  if (nearest && way(nearest) < way(actor.at)) return { type: 'move', to: { x: nearest.x, y: nearest.y } };
  const opens = view.levers.find(
    (lever) =>
      !actionRefusal(scene, { type: 'pull-lever', at: lever.at }) &&
      floodTowards(groundOf(afterPulling(view, actor, lever)), goals).costAt(actor.at) <
        floodTowards(board, goals).costAt(actor.at),
  );
  return opens ? { type: 'pull-lever', at: opens.at } : null;
}
