// A side's own cards, and which to lay face down: the same on foot and in vessels.
import type { CardField } from '../../../rules/machina-obscura/core/card-play.ts';
import { knownCards, seatOf } from '../../../rules/machina-obscura/core/card-table.ts';
import { isLaidFaceDown } from '../../../rules/machina-obscura/core/card.ts';
import type { View } from '../../../rules/match/table.ts';
import { CARD } from '../weights.ts';

export type CardView = View & CardField<unknown>;

export function handOf(view: CardView): string[] {
  return knownCards(seatOf(view.cards, view.side).hand);
}

/** What playing a card from the hand must gain. */
export function priceInHand(view: CardView, handLimit: number): number {
  return handOf(view).length >= handLimit ? CARD.surplus : CARD.held;
}

export function layable(view: CardView): string[] {
  return [...new Set(handOf(view))].filter((id) => isLaidFaceDown(view.cards.kinds[id]!));
}

/** Once one card has left a full hand, there is room to draw, and the rest are worth keeping again. */
export function cardsToLay(
  view: CardView,
  firstPrice: number,
  pays: (card: string, price: number) => boolean,
): string[] {
  const cards: string[] = [];
  for (const card of layable(view)) if (pays(card, cards.length > 0 ? CARD.held : firstPrice)) cards.push(card);
  return cards;
}
