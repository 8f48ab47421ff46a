// The veteran's next command for the vessel that is acting.
import { HAND_SIZE, knownCards, seatOf } from '../../rules/machina-obscura/core/card-table.ts';
import { actionRefusal, helmLimit, type Scene } from '../../rules/machina-vessels/actions.ts';
import type { ActionCommand } from '../../rules/machina-vessels/commands.ts';
import { helmsUpTo } from '../../rules/machina-vessels/course.ts';
import { standingAllies, type VesselView } from '../../rules/machina-vessels/field.ts';
import { SHOT_BOOSTS } from '../../rules/machina-vessels/sailing.ts';
import { shiftedCard } from '../../rules/machina-vessels/speed.ts';
import { bestOf } from '../best.ts';
import { priceInHand } from '../machina-obscura/core/hand.ts';
import { CARD, EFFORT } from '../machina-obscura/weights.ts';
import type { Temper } from '../temper.ts';
import { Captain } from './captain.ts';
import { sampleHelms, type Scored } from './seamanship.ts';
import { CARD_SHARE, SHORTLIST } from './weights.ts';

export const HELM_CARDS: readonly string[] = ['stoke-the-boilers', 'all-back', 'hard-over'];

/** The scene once one of those has been turned over. */
export function withHelmCard(scene: Scene, card: string): Scene {
  const { field, actor, turn } = scene;
  if (card === 'hard-over') return { ...scene, turn: { ...turn, boosts: [...turn.boosts, card] } };
  return { ...scene, actor: { ...actor, speed: shiftedCard(actor, actor.speed, field.cards.kinds[card]!.amount) } };
}

/** The best of a sample of the moves: quick, and good enough to compare one scene with another. */
export function roughBest(captain: Captain, scene: Scene): Scored {
  return captain.bestMoves(scene.actor.speed, sampleHelms(helmLimit(scene)), scene.turn.ap, SHORTLIST.ringing)[0]!;
}

export function nextCommand(view: VesselView, scene: Scene, temper: Temper): ActionCommand {
  const { actor, turn } = scene;
  const captain = new Captain(view, actor, temper);
  const allowed = (command: ActionCommand): boolean =>
    !temper.forbidden.includes(command.type) && !actionRefusal(scene, command);
  const turnable = knownCards(seatOf(view.cards, view.side).placed).filter((card) =>
    allowed({ type: 'turn-card', card }),
  );
  const friendToAct = standingAllies(view, view.side).some(({ id, active }) => active && id !== actor.id);
  const price = friendToAct ? CARD.sharedWithFriend : EFFORT;

  if (!turn.moved) {
    const spyglass: ActionCommand = { type: 'play-card', card: 'spyglass' };
    if (allowed(spyglass)) return spyglass;
    const [best] = captain.bestMoves(actor.speed, helmsUpTo(helmLimit(scene)), turn.ap, SHORTLIST.sailing);
    const helped = turnable
      .filter((card) => HELM_CARDS.includes(card))
      .map((card) => ({ card, gain: roughBest(captain, withHelmCard(scene, card)).value - best!.value }));
    const help = bestOf(helped, ({ gain }) => gain);
    return help && help.gain > price ? { type: 'turn-card', card: help.card } : { type: 'sail', ...best!.move.helm };
  }

  const plan = captain.afterMoving(actor, turn.overflown, turn.ap);
  if (turnable.includes('powder-monkeys')) {
    const { id, amount } = view.cards.kinds['powder-monkeys']!;
    if (captain.afterMoving(actor, turn.overflown, turn.ap + amount).value - plan.value > price)
      return { type: 'turn-card', card: id };
  }
  const boost = plan.first?.type === 'fire' && turnable.find((card) => SHOT_BOOSTS.includes(card));
  if (boost) return { type: 'turn-card', card: boost };
  if (plan.first && allowed(plan.first)) return plan.first;
  // Smoke comes last, because it would spoil the vessel's own aim.
  const smoke: ActionCommand = { type: 'play-card', card: 'smoke-screen' };
  const hides = allowed(smoke) && CARD_SHARE.smoke * captain.lookout.reply(actor) > priceInHand(view, HAND_SIZE);
  return hides ? smoke : { type: 'end-turn' };
}
