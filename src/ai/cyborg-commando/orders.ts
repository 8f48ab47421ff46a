// The veteran's announcements, revisions and routes.
import { distance, sameSquare } from '../../rules/board/square.ts';
import { mayDrawRoute } from '../../rules/cyborg-commando/choices.ts';
import type { CyborgCommand } from '../../rules/cyborg-commando/commands.ts';
import { isDeed } from '../../rules/cyborg-commando/content.ts';
import { type CyborgView, type Fighter, isEnraged, standingAllies } from '../../rules/cyborg-commando/field.ts';
import { mayStep, POINTS_A_PHASE } from '../../rules/cyborg-commando/movement.ts';
import { actionsLeft, allowanceLeft, withoutSecondCycle } from '../../rules/cyborg-commando/orders.ts';
import { nearBest } from '../best.ts';
import type { Temper } from '../temper.ts';
import { Appraiser } from './appraiser.ts';
import { routeEnd } from './errand.ts';
import { bestPlan, type Plan, planAlong, plansToEverySquare } from './plan.ts';
import { RIVALS, WEIGHTS } from './weights.ts';

type Adviser = (view: CyborgView, fighter: Fighter, temper: Temper) => CyborgCommand | null;

function newRoute(fighter: Fighter, { to }: Plan): CyborgCommand | null {
  return sameSquare(to, routeEnd(fighter)) ? null : { type: 'route', figure: fighter.id, to: { x: to.x, y: to.y } };
}

function nextAnnouncement({ id }: Fighter, { announcements: [next] }: Plan): CyborgCommand | null {
  return next ? { type: 'announce', figure: id, ...next } : null;
}

/** The route first, and then the actions that suit it. */
const announce: Adviser = (view, fighter, temper) => {
  const undecided = fighter.orders.length === 0 && mayDrawRoute(view, fighter);
  if (!undecided && actionsLeft(fighter, 1) + actionsLeft(fighter, 2) === 0) return null;
  const appraiser = new Appraiser(view, fighter, temper);
  const plan = undecided ? bestPlan(appraiser) : planAlong(appraiser, fighter, fighter.route);
  return newRoute(fighter, plan) ?? nextAnnouncement(fighter, plan);
};

/** The first commands of the best few plans that end well apart. */
export function rivalOrders(view: CyborgView, fighter: Fighter, temper: Temper): CyborgCommand[] {
  const plans = plansToEverySquare(new Appraiser(view, fighter, temper));
  return nearBest(plans, RIVALS, (one, other) => distance(one.to, other.to) >= RIVALS.apart).flatMap(
    (plan) => newRoute(fighter, plan) ?? nextAnnouncement(fighter, plan) ?? [],
  );
}

const revise: Adviser = (view, fighter, temper) => {
  if (fighter.announcing && actionsLeft(fighter, 2) > 0)
    return nextAnnouncement(fighter, bestPlan(new Appraiser(view, fighter, temper)));
  if (!fighter.mayRevise || temper.forbidden.includes('revise')) return null;
  const appraiser = new Appraiser(view, fighter, temper);
  const afresh = bestPlan(appraiser, { ...fighter, orders: withoutSecondCycle(fighter), announcing: true });
  return afresh.value > bestPlan(appraiser).value + WEIGHTS.revision ? { type: 'revise', figure: fighter.id } : null;
};

/** A later attack that will have no target is given up now, if the movement that it holds is needed now. */
function earlyForgo(appraiser: Appraiser): CyborgCommand | null {
  const { view, fighter } = appraiser;
  if (allowanceLeft(fighter) >= Math.min(POINTS_A_PHASE, fighter.route.length) || isEnraged(view, fighter)) return null;
  const { places } = planAlong(appraiser, fighter, fighter.route);
  const idle = fighter.orders.find(
    ({ action, phase, fate }) =>
      fate === 'due' && !isDeed(action) && appraiser.gain(action, phase, places[phase]!) === 0,
  );
  return idle ? { type: 'forgo', figure: fighter.id, action: idle.action, phase: idle.phase } : null;
}

const move: Adviser = (view, fighter, temper) => {
  if (!mayStep(view, fighter)) return null;
  const appraiser = new Appraiser(view, fighter, temper);
  const route =
    mayDrawRoute(view, fighter) && !temper.forbidden.includes('route') && newRoute(fighter, bestPlan(appraiser));
  return route || (temper.forbidden.includes('forgo') ? null : earlyForgo(appraiser));
};

function hasBeenSeenTo(view: CyborgView, { redrawn, orders, announcing }: Fighter): boolean {
  return redrawn || (view.step === 'announce' ? orders.length > 0 : announcing);
}

/** Figures are seen to in order, so those before the last that shows it need no more thought. */
export function giveOrders(view: CyborgView, temper: Temper): CyborgCommand {
  const adviser = view.step === 'move' ? move : view.step === 'announce' ? announce : revise;
  const allies = standingAllies(view, view.side);
  const last = allies.findLastIndex((ally) => hasBeenSeenTo(view, ally));
  for (const fighter of allies.slice(Math.max(0, last))) {
    const command = adviser(view, fighter, temper);
    if (command) return command;
  }
  return { type: view.step === 'move' ? 'end-phase' : 'ready' };
}
