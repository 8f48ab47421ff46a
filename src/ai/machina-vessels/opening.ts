// The veteran's choices at the start of a turn: Speed Cards, and which Action Cards to lay face down.
import { HAND_SIZE } from '../../rules/machina-obscura/core/card-table.ts';
import type { Scene } from '../../rules/machina-vessels/actions.ts';
import type { CommandOf } from '../../rules/machina-vessels/commands.ts';
import {
  activationOf,
  standingAllies,
  standingEnemies,
  type Speed,
  type Vessel,
  type VesselView,
} from '../../rules/machina-vessels/field.ts';
import { SHOT_BOOSTS } from '../../rules/machina-vessels/sailing.ts';
import { playableCards, shiftedCard, turnAt } from '../../rules/machina-vessels/speed.ts';
import { perObject } from '../../rules/memo.ts';
import { bestOf, mostOf, sumOf } from '../best.ts';
import { cardsToLay, priceInHand } from '../machina-obscura/core/hand.ts';
import { CARD } from '../machina-obscura/weights.ts';
import type { Temper } from '../temper.ts';
import { HELM_CARDS, roughBest, withHelmCard } from './acting.ts';
import { Captain } from './captain.ts';
import { gunnery } from './deeds.ts';
import { isMoored } from './errand.ts';
import { whenItActs } from './lookout.ts';
import { sampleHelms, type Scored } from './seamanship.ts';
import { CARD_SHARE, SHORTLIST } from './weights.ts';

/** Others move before it does, so a speed is judged by its few best moves and not by one alone. */
const MOVES_IN_HAND = 3;

export function chooseSpeed(view: VesselView, vessel: Vessel, temper: Temper): Speed {
  if (isMoored(view, vessel)) return 'full-stop';
  const steady = shiftedCard(vessel, vessel.speed, 0);
  if (temper.forbidden.includes('change-speed') && steady !== 'full-stop') return steady;
  const captain = new Captain(whenItActs(view, vessel), vessel, temper);
  return bestOf(playableCards(vessel), (speed) => {
    const helms = sampleHelms(turnAt(vessel, speed));
    const best = captain.bestMoves(speed, helms, vessel.design.ap, SHORTLIST.ringing).slice(0, MOVES_IN_HAND);
    return sumOf(best, ({ value }) => value) / best.length;
  })!;
}

/** A vessel's coming turn, as it would go with no card. */
interface Rehearsal extends Scored {
  readonly captain: Captain;
  readonly scene: Scene;
}

function rehearse(view: VesselView, vessel: Vessel, temper: Temper): Rehearsal {
  const field = whenItActs(view, vessel);
  const captain = new Captain(field, vessel, temper);
  const scene = { field, actor: { ...vessel, speed: vessel.card ?? vessel.speed }, turn: activationOf(vessel) };
  return { captain, scene, ...roughBest(captain, scene) };
}

function gainFrom(card: string, { captain, scene, move, value }: Rehearsal): number {
  const { view, vessel, lookout } = captain;
  const { ended, overflown } = move;
  if (HELM_CARDS.includes(card)) return roughBest(captain, withHelmCard(scene, card)).value - value;
  const bestShot = (boosts: readonly string[]): number =>
    mostOf(gunnery(view, ended, overflown, boosts), (deed) => deed.value);
  if (SHOT_BOOSTS.includes(card)) return bestShot([card]) - bestShot([]);
  const withAp = (extra: number): number => captain.afterMoving(ended, overflown, scene.turn.ap + extra).value;
  switch (card) {
    case 'powder-monkeys':
      return withAp(view.cards.kinds[card]!.amount) - withAp(0);
    case 'hold-fire':
      return CARD_SHARE.heldFire * lookout.passingShot(ended);
    case 'evasive-action':
      return CARD_SHARE.evasion * lookout.reply(ended);
    case 'seize-the-moment': {
      const outpaced = standingEnemies(view, view.side).some(({ design }) => design.reflex >= vessel.design.reflex);
      return outpaced ? CARD.firstBlow * Math.min(bestShot([]), lookout.reply(vessel)) : 0;
    }
    default:
      return 0;
  }
}

export function placeWithCare(view: VesselView, temper: Temper): CommandOf<'place'> {
  if (temper.forbidden.includes('place')) return { type: 'place', cards: [] };
  const rehearsalOf = perObject((vessel: Vessel) => rehearse(view, vessel, temper));
  const pays = (card: string, price: number): boolean =>
    standingAllies(view, view.side).some((vessel) => temper.craft * gainFrom(card, rehearsalOf(vessel)) > price);
  return { type: 'place', cards: cardsToLay(view, priceInHand(view, HAND_SIZE), pays) };
}
