// The recruit's few habits. It is a fixed yardstick: do not improve it.
import type { ChinaCommand } from '../../rules/china-bright/commands.ts';
import { clauseRefusal } from '../../rules/china-bright/declaring.ts';
import {
  actorOf,
  type Character,
  type ChinaView,
  enemiesOf,
  isStanding,
  momentOf,
} from '../../rules/china-bright/field.ts';
import { hazardAt, placesInReach } from '../../rules/china-bright/reach.ts';
import { bestSettlingFor } from '../../rules/china-bright/rolling.ts';
import { bestWound } from '../../rules/china-bright/wounding.ts';
import { bestOf } from '../best.ts';
import { errandOf } from './errand.ts';

/** The character that is declaring, unless it already has an action. */
function idleActor(view: ChinaView): Character | undefined {
  const actor = actorOf(view);
  return momentOf(view) === 'declare' && actor!.declaration!.actions.length === 0 ? actor : undefined;
}

export function attacks(view: ChinaView): ChinaCommand[] {
  const actor = idleActor(view);
  if (!actor) return [];
  return enemiesOf(view, actor.side)
    .filter(isStanding)
    .flatMap(({ id }) => actor.arms.map(({ weapon }) => ({ type: 'attack', weapon: weapon.id, target: id }) as const))
    .filter((attack) => !clauseRefusal(view, actor, attack));
}

export function advance(view: ChinaView): ChinaCommand | null {
  const actor = idleActor(view);
  if (!actor || actor.declaration!.to || actor.declaration!.guard) return null;
  const { way } = errandOf(view, actor, false);
  const places = placesInReach(view, actor, false).filter((square) => !hazardAt(view, square));
  const best = bestOf(places, (square) => -way.costAt(square));
  return best && best.cost > 0 ? { type: 'move', to: { x: best.x, y: best.y } } : null;
}

export function pass(view: ChinaView): ChinaCommand {
  const actor = actorOf(view)!;
  switch (momentOf(view)) {
    case 'recover':
      return { type: 'rest', height: actor.profile.health.height };
    case 'declare':
      return { type: 'declare' };
    case 'roll':
      return { type: 'roll' };
    case 'settle':
      return bestSettlingFor(view, actor);
    case 'act':
      return { type: 'act' };
    case 'wound':
      return { type: 'take-wound', box: bestWound(actor, view.hits[0]!)!.height };
    default:
      return { type: 'ready' };
  }
}
