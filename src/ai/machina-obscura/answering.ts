// Whether to answer with a card, and with which.
import { FOOT_DECK } from '../../rules/machina-obscura/cards/using.ts';
import { cardCommands } from '../../rules/machina-obscura/core/using.ts';
import type { MachinaCommand } from '../../rules/machina-obscura/commands.ts';
import { type CardUse, type Subject, subjectOf } from '../../rules/machina-obscura/core/agenda.ts';
import { type Attack, chanceOf } from '../../rules/machina-obscura/core/attack.ts';
import { figureById, type MachinaView, standingAllies } from '../../rules/machina-obscura/field.ts';
import { bestOf } from '../best.ts';
import { harmOfAll, harmOnHit, stakeIn, worthOf } from './harm.ts';
import { heldPrice } from './situation.ts';
import { CARD, KEPT_FOR_LATER, STAKE, WORTH_CANCELLING } from './weights.ts';

/** With several sides, a card that is aimed at somebody else is their trouble. */
function concernsUs(view: MachinaView, { target }: CardUse): boolean {
  const twoSides = view.sides.filter(({ out }) => !out).length === 2;
  return twoSides || [target, view.turn?.figure].some((id) => figureById(view, id)?.side === view.side);
}

function gainFrom(view: MachinaView, subject: Subject, card: string): number {
  if (subject.do === 'card') {
    if (!concernsUs(view, subject)) return 0;
    return WORTH_CANCELLING.includes(subject.card) ? 2 * CARD.held : CARD.held / 2;
  }
  const { attack } = subject;
  const target = figureById(view, attack.target)!;
  // A card is not worth keeping past the fall of a side's last character.
  const isLast = standingAllies(view, target.side).length === 1;
  const stake = Math.max(stakeIn(view, view.side, target), isLast ? STAKE.decisive : 0);
  if (subject.do === 'missed') return worthOf(harmOfAll([attack], target.vitality), stake);
  const hurt = (hit: Attack): number => worthOf(harmOnHit(hit, target.vitality), stake);
  if (card === 'brace')
    return hurt(attack) - hurt({ ...attack, armour: attack.armour + view.cards.kinds[card]!.amount });
  return hurt(attack) * (card === 'second-chance' ? chanceOf(attack.defence!) : 1);
}

function answerAbove(view: MachinaView, priceOf: (card: string) => number): MachinaCommand {
  const subject = subjectOf(view.agenda)!;
  const profit = ({ card }: { readonly card: string }): number => gainFrom(view, subject, card) - priceOf(card);
  const best = bestOf(cardCommands(FOOT_DECK, view, view.side, 'answer'), profit);
  return best && profit(best) > 0 ? best : { type: 'pass' };
}

export function answerAtOnce(view: MachinaView): MachinaCommand {
  return answerAbove(view, () => 0);
}

export function answerWithCare(view: MachinaView): MachinaCommand {
  const roomMade = CARD.held - heldPrice(view);
  return answerAbove(view, (card) => (KEPT_FOR_LATER[card] ?? CARD.held) - roomMade);
}
