// The recruit's moves in this system. It is a fixed yardstick: do not improve it.
import { distance, sameSquare, type Square } from '../../rules/board/square.ts';
import { mayDrawRoute, waysToAct } from '../../rules/cyborg-commando/choices.ts';
import type { CyborgCommand } from '../../rules/cyborg-commando/commands.ts';
import { isDeed, type Weapon } from '../../rules/cyborg-commando/content.ts';
import { damageOn, testOf } from '../../rules/cyborg-commando/shot.ts';
import { EVERY_D10X } from '../../rules/cyborg-commando/d10x.ts';
import {
  type CyborgView,
  type Fighter,
  isEnraged,
  occupantOf,
  standingAllies,
  standingEnemies,
} from '../../rules/cyborg-commando/field.ts';
import { reachOf } from '../../rules/cyborg-commando/movement.ts';
import { announcementRefusal, dueNow } from '../../rules/cyborg-commando/orders.ts';
import { CYCLE_LENGTH, CYCLES } from '../../rules/cyborg-commando/phases.ts';
import { bestOf, sumOf } from '../best.ts';
import { errandFor, missionOf, routeEnd } from './errand.ts';

/** How much nearer than now it expects the enemy to be when its attacks come. */
const CLOSING = 4;

function actionsDue(view: CyborgView): CyborgCommand[] {
  if (view.step !== 'act') return [];
  return standingAllies(view, view.side).flatMap((fighter) =>
    dueNow(view, fighter).flatMap(({ action }) => waysToAct(view, fighter, action)),
  );
}

/** One figure's at a time, as in the other systems. */
export function attacks(view: CyborgView): CyborgCommand[] {
  const all = actionsDue(view).filter((command) => command.type === 'attack');
  return all.filter(({ figure }) => figure === all[0]!.figure);
}

/** Against the nearest enemy; of those that will reach it, if any will. */
function weaponsHardestFirst(view: CyborgView, attacker: Fighter): string[] {
  const target = bestOf(standingEnemies(view, attacker.side), ({ at }) => -distance(attacker.at, at))!;
  const shortfall = ({ range }: Weapon): number => Math.max(0, distance(attacker.at, target.at) - CLOSING - range);
  const damage = (weapon: Weapon): number => {
    const test = testOf(view, { attacker, weapon, target, pad: 0 });
    return sumOf(EVERY_D10X, (fall) => damageOn(fall, test));
  };
  return attacker.arms
    .map(({ weapon }) => weapon)
    .toSorted((a, b) => shortfall(a) - shortfall(b) || damage(b) - damage(a))
    .map(({ id }) => id);
}

function announcement(view: CyborgView, fighter: Fighter): CyborgCommand[] {
  const { kind, way } = errandFor(view, fighter, missionOf(view, fighter));
  const deeds = isDeed(kind) && way.costAt(fighter.at) <= CLOSING ? [kind] : [];
  const actions = [...deeds, ...weaponsHardestFirst(view, fighter)];
  return CYCLES.flatMap((cycle): CyborgCommand[] => {
    const action = actions.find((each) => !announcementRefusal(view, fighter, each, cycle));
    return action ? [{ type: 'announce', figure: fighter.id, action, cycle }] : [];
  });
}

export function readying(view: CyborgView): CyborgCommand | null {
  if (view.step !== 'announce') return actionsDue(view).find(({ type }) => isDeed(type)) ?? null;
  return standingAllies(view, view.side).flatMap((fighter) => announcement(view, fighter))[0] ?? null;
}

function march(view: CyborgView, fighter: Fighter): CyborgCommand[] {
  const { way } = errandFor(view, fighter, missionOf(view, fighter));
  const free = reachOf(view, fighter).squares.filter((square) => !occupantOf(view, square));
  const to = bestOf<Square>([fighter.at, ...free], (square) => -way.costAt(square))!;

  return sameSquare(to, routeEnd(fighter)) ? [] : [{ type: 'route', figure: fighter.id, to: { x: to.x, y: to.y } }];
}

/** Routes are drawn as the turn is announced, and again as its second cycle begins. */
export function advance(view: CyborgView): CyborgCommand | null {
  if (view.step !== 'announce' && !(view.step === 'move' && view.phase === CYCLE_LENGTH + 1)) return null;
  const free = standingAllies(view, view.side).filter((fighter) => mayDrawRoute(view, fighter));
  return free.flatMap((fighter) => march(view, fighter))[0] ?? null;
}

export function pass(view: CyborgView): CyborgCommand {
  if (view.step !== 'act') return { type: view.step === 'move' ? 'end-phase' : 'ready' };
  const fighter = standingAllies(view, view.side).find((ally) => dueNow(view, ally).length > 0)!;
  const { action, phase } = dueNow(view, fighter)[0]!;
  // An enraged alien forgoes nothing.
  if (isEnraged(view, fighter)) return waysToAct(view, fighter, action)[0]!;
  return { type: 'forgo', figure: fighter.id, action, phase };
}
