// Whether to answer with a card, and with which: the same on foot and in vessels.
import { type CardUse, type Subject, subjectOf } from '../../../rules/machina-obscura/core/agenda.ts';
import { type Attack, chanceOf } from '../../../rules/machina-obscura/core/attack.ts';
import { isStanding } from '../../../rules/machina-obscura/core/card-play.ts';
import type { Choice } from '../../../rules/machina-obscura/core/choices.ts';
import { cardCommands, type Deck } from '../../../rules/machina-obscura/core/using.ts';
import { bestOf } from '../../best.ts';
import { harmOfAll, harmOnHit, worthOf } from '../harm.ts';
import { CARD, STAKE } from '../weights.ts';
import { priceInHand, type CardView } from './hand.ts';

/** What differs from one deck to another. */
export interface Answerer<V extends CardView> {
  readonly deck: Deck<V>;
  /** The card that adds armour against one hit. */
  readonly brace: string;
  readonly worthCancelling: readonly string[];
  /** What it is worth to keep each answer for a better moment. */
  readonly keptForLater: Readonly<Record<string, number>>;
  handLimit(view: V): number;
  stakeIn(view: V, figure: string): number;
}

/** With several sides, a card that is aimed at somebody else is their trouble. */
function concernsUs(view: CardView, { target }: CardUse): boolean {
  const twoSides = view.sides.filter(({ out }) => !out).length === 2;
  return (
    twoSides || view.figures.some(({ id, side }) => side === view.side && [target, view.turn?.figure].includes(id))
  );
}

function gainFrom<V extends CardView>(answerer: Answerer<V>, view: V, subject: Subject, card: string): number {
  if (subject.do === 'card') {
    if (!concernsUs(view, subject)) return 0;
    return answerer.worthCancelling.includes(subject.card) ? 2 * CARD.held : CARD.held / 2;
  }
  const { attack } = subject;
  const target = view.figures.find(({ id }) => id === attack.target);
  if (!target) return 0;
  // A card is not worth keeping past the fall of a side's last fighter.
  const isLast = view.figures.filter((figure) => figure.side === target.side && isStanding(figure)).length === 1;
  const stake = Math.max(answerer.stakeIn(view, target.id), isLast ? STAKE.decisive : 0);
  if (subject.do === 'missed') return worthOf(harmOfAll([attack], target.vitality), stake);
  const hurt = (hit: Attack): number => worthOf(harmOnHit(hit, target.vitality), stake);
  if (card === answerer.brace)
    return hurt(attack) - hurt({ ...attack, armour: attack.armour + view.cards.kinds[card]!.amount });
  return hurt(attack) * (card === 'second-chance' ? chanceOf(attack.defence!) : 1);
}

/** The answer that gains most over its price, or a pass. */
function answerAbove<V extends CardView>(answerer: Answerer<V>, view: V, priceOf: (card: string) => number): Choice {
  const subject = subjectOf(view.agenda as readonly { do: string }[])!;
  const profit = ({ card }: { readonly card: string }): number =>
    gainFrom(answerer, view, subject, card) - priceOf(card);
  const best = bestOf(cardCommands(answerer.deck, view, view.side, 'answer'), profit);
  return best && profit(best) > 0 ? { type: 'answer', card: best.card } : { type: 'pass' };
}

export function answerAtOnce<V extends CardView>(answerer: Answerer<V>, view: V): Choice {
  return answerAbove(answerer, view, () => 0);
}

export function answerWithCare<V extends CardView>(answerer: Answerer<V>, view: V): Choice {
  const roomMade = CARD.held - priceInHand(view, answerer.handLimit(view));
  return answerAbove(answerer, view, (card) => (answerer.keptForLater[card] ?? CARD.held) - roomMade);
}
