// The veteran's turn: a square to end on, together with what the AP will buy there.
import { distance, type Square } from '../../rules/board/square.ts';
import { distributionOf, mean } from '../../rules/dice/distribution.ts';
import { actionRefusal, type Scene } from '../../rules/machina-obscura/actions.ts';
import { EFFECTS } from '../../rules/machina-obscura/cards/effects.ts';
import type { ActionCommand } from '../../rules/machina-obscura/commands.ts';
import type { Weapon } from '../../rules/machina-obscura/content.ts';
import { knownCards, seatOf } from '../../rules/machina-obscura/core/card-table.ts';
import { type Character, inHand, type MachinaView } from '../../rules/machina-obscura/field.ts';
import { reachOf, stoppingPlaces } from '../../rules/machina-obscura/reach.ts';
import { perObject } from '../../rules/memo.ts';
import { nearBest, sumOf } from '../best.ts';
import type { Temper } from '../temper.ts';
import { Appraiser } from './appraiser.ts';
import { cloudWorthRaising, type Deed, deedsFor } from './deeds.ts';
import { cautionOf, errandOf } from './errand.ts';
import { type Harm, NO_HARM, worthOf } from './harm.ts';
import { prospects, trapRisk } from './outlook.ts';
import { type Routine, routinesOf, withInHand } from './routines.ts';
import type { Situation } from './situation.ts';
import { openingOfAttack, volleyAt } from './volleys.ts';
import { CARD, EFFORT, RIVALS, SECOND_THOUGHTS } from './weights.ts';

export interface Plan {
  readonly value: number;
  /** The actor as the plan leaves it. */
  readonly ended: Character;
  /** The move, or the card that it needs first; null to stay. */
  readonly journey: ActionCommand | null;
  readonly overclocks: boolean;
  readonly routine: Routine;
  readonly target: Character | null;
  readonly deeds: readonly Deed[];
}

interface Destination {
  readonly at: Square;
  readonly journey: ActionCommand | null;
  readonly price: number;
}

/** The amount of a face-down card that could be turned over now, or 0. */
function amountAtHand({ field, actor, turn, placed }: Situation, id: string): number {
  if (!placed.includes(id)) return 0;
  const card = field.cards.kinds[id]!;
  const use = { card: id, side: actor.side, figure: actor.id };
  return EFFECTS[id]!.refusal?.({ ...field, turn }, use, card) ? 0 : card.amount;
}

function destinations(situation: Situation): Destination[] {
  const { field, actor, turn, placedPrice, temper } = situation;
  const card = turn.hasSpentAp ? 'hit-and-run' : 'sprint';
  const budget = temper.forbidden.includes('move') ? 0 : turn.movement + amountAtHand(situation, card);
  const hasMoved = !turn.hasSpentAp && turn.movement < actor.profile.movement;
  const others = stoppingPlaces(field, reachOf(field, actor, budget)).map(({ x, y, cost }): Destination => {
    const at = { x, y };
    return cost > turn.movement
      ? { at, journey: { type: 'turn-card', card }, price: EFFORT * cost + placedPrice }
      : { at, journey: { type: 'move', to: at }, price: EFFORT * cost + (hasMoved ? SECOND_THOUGHTS : 0) };
  });
  return [{ at: actor.at, journey: null, price: 0 }, ...others];
}

/** The deeds, which come most valuable first, that so many AP pay for. */
function affordable(deeds: readonly Deed[], ap: number): Deed[] {
  let left = ap;
  return deeds.filter((deed) => deed.ap <= left && (left -= deed.ap) >= 0);
}

/** The best plan that ends on each square, of those that lie less than `behind` behind the best so far. */
function goodPlans(situation: Situation, behind: number): Plan[] {
  const { field, actor, turn, appraiser, placed, placedPrice, temper } = situation;
  const [errand, risk, prospect] = [errandOf(field, actor), trapRisk(situation), prospects(situation)];
  const [deedsAt, caution] = [deedsFor(situation), temper.caution * cautionOf(field)];
  const extraAp = amountAtHand(situation, 'overclock');
  const burn = extraAp > 0 ? appraiser.stake(actor) * mean(distributionOf(field.cards.kinds.overclock!.dice)) : 0;
  const routines = routinesOf(actor, turn.ap + extraAp, placed, temper.forbidden);
  const peaceful = routines.filter(({ attacks }) => attacks.length === 0);
  const plans: Plan[] = [];
  let highest = -Infinity;
  for (const { at, journey, price } of destinations(situation)) {
    let best: Plan | undefined;
    let bar = highest - behind;
    const moved = { ...actor, at };
    const ground = temper.drive * errand(at) - price - (journey ? risk(moved) : 0);
    const choices = deedsAt(at).toSorted((a, b) => b.value - a.value);
    const volleys = appraiser.enemies.map((enemy) => volleyAt(situation, moved, enemy));
    const repliesTo = perObject((weapon: Weapon) => {
      const armed = withInHand(
        moved,
        actor.arms.findIndex((arm) => arm.weapon === weapon),
      );
      return appraiser.enemies.map((enemy) => caution * appraiser.reply(enemy, armed));
    });
    for (const routine of volleys.some(Boolean) ? routines : peaceful) {
      const ended = { ...moved, arms: routine.arms };
      const overclocks = routine.ap > turn.ap;
      const deeds = affordable(choices, turn.ap + (overclocks ? extraAp : 0) - routine.ap);
      const gains = ground + temper.foresight * prospect(ended) + temper.craft * sumOf(deeds, ({ value }) => value);
      const costs = placedPrice * routine.cards.length + (overclocks ? burn + placedPrice : 0) + EFFORT * routine.steps;
      const consider = (target: Character | null, harm: Harm): void => {
        const unanswered = gains - costs + (target ? worthOf(harm, appraiser.stake(target)) : 0);
        // The reply is the slow part to reckon, and can only make a plan worse.
        if (unanswered <= bar) return;
        const value = repliesTo(inHand(ended).weapon).reduce(
          (left, reply, index) => left - reply * (appraiser.enemies[index] === target ? 1 - harm.out : 1),
          unanswered,
        );
        if (value > bar) [best, bar] = [{ value, ended, journey, overclocks, routine, target, deeds }, value];
      };
      if (routine.attacks.length === 0) consider(null, NO_HARM);
      else {
        volleys.forEach((volley, index) => {
          const harm = volley?.(routine.attacks);
          if (harm) consider(appraiser.enemies[index]!, harm);
        });
      }
    }
    if (best) plans.push(best);
    highest = Math.max(highest, bar);
  }
  return plans;
}

export function bestPlan(situation: Situation): Plan {
  return goodPlans(situation, 0).at(-1)!;
}

function firstCommand(situation: Situation, { journey, overclocks, routine, target, deeds }: Plan): ActionCommand {
  if (journey) return journey;
  const deed = deeds.find(({ command }) => command.type !== 'buy-card');
  const weaponWork = routine.first === 'attack' ? openingOfAttack(situation, target!) : routine.first;
  const blocksOwnFire = deed?.command.type === 'pull-lever' || deed?.command.type === 'push-barrel';
  const next = blocksOwnFire ? (weaponWork ?? deed.command) : (deed?.command ?? weaponWork);
  // Overclock waits until the AP run short, because the target may fall before then.
  if (next) return overclocks && actionRefusal(situation, next) ? { type: 'turn-card', card: 'overclock' } : next;
  return cloudWorthRaising(situation) ?? deeds[0]?.command ?? { type: 'end-turn' };
}

function situationOf(view: MachinaView, scene: Scene, temper: Temper): Situation {
  const appraiser = new Appraiser(view, view.side);
  const friendToCome = appraiser.friends.some(({ id, active }) => active && id !== scene.actor.id);
  return {
    ...scene,
    field: view,
    appraiser,
    placed: temper.forbidden.includes('turn-card') ? [] : knownCards(seatOf(view.cards, view.side).placed),
    placedPrice: friendToCome ? CARD.sharedWithFriend : EFFORT,
    temper,
  };
}

/** The first command of the best plan. The veteran plans afresh after each. */
export function planTurn(view: MachinaView, scene: Scene, temper: Temper): ActionCommand {
  const spyglass: ActionCommand = { type: 'play-card', card: 'spyglass' };
  if (!temper.forbidden.includes('play-card') && !actionRefusal(scene, spyglass)) return spyglass;
  const situation = situationOf(view, scene, temper);
  return firstCommand(situation, bestPlan(situation));
}

/** The first commands of the best few plans that do not end side by side with the same target. */
export function rivalCommands(view: MachinaView, scene: Scene, temper: Temper): ActionCommand[] {
  const situation = situationOf(view, scene, temper);
  const isApart = (one: Plan, other: Plan): boolean =>
    one.target !== other.target || distance(one.ended.at, other.ended.at) > 2;
  return nearBest(goodPlans(situation, RIVALS.behind), RIVALS, isApart).map((plan) => firstCommand(situation, plan));
}
