// machina/placing: the start and the end of a turn, as far as the cards go.
import type { SideId } from '../../match/table.ts';
import type { CoreTask } from './agenda.ts';
import { knownCards, without } from './card-table.ts';
import type { CardPlay } from './card-play.ts';

export function openTurn(play: CardPlay): void {
  const { field } = play;
  field.haste = [];
  play.tell({ type: 'round', rule: 'machina/placing', round: field.round });
  play.doNext(
    ...field.sides.map(({ id }): CoreTask => ({ do: 'place', side: id })),
    { do: 'lay-cards' },
    { do: 'order' },
  );
}

/** Nothing shows, not even how many cards, until every side has chosen. */
export function choosePlacing(play: CardPlay, side: SideId, cards: readonly string[]): void {
  play.takeTask();
  play.changeSeat(side, { laying: cards.toSorted() });
}

export function layCards(play: CardPlay): void {
  const { seats, kinds } = play.field.cards;
  for (const { side, hand, laying } of seats.filter((seat) => seat.laying.length > 0)) {
    play.changeSeat(side, { hand: without(hand, laying), placed: laying, laying: [] });
    play.tell({ type: 'placed', rule: 'machina/placing', side, count: laying.length });
  }
  for (const { side, laying } of seats) {
    for (const card of laying) if (kinds[card]!.timing === 'start') play.spring({ card, side, figure: null });
  }
}

/** Used or not, every face-down card goes to the used pile, face up. */
export function closeTurn(play: CardPlay): void {
  for (const { side, placed } of play.field.cards.seats) {
    const cards = knownCards(placed);
    play.addToUsed(cards);
    play.changeSeat(side, { placed: [], spiedBy: [], bought: false });
    if (cards.length > 0) play.tell({ type: 'discard', rule: 'machina/placing', side, cards });
  }
}

/**
 * machina/instants: a side is asked whenever it holds any card, whether or not one would fit, so that the pause gives
 * nothing away. How many cards it holds is no secret.
 */
export function mustBeAsked(play: CardPlay, side: SideId): boolean {
  return play.seat(side).hand.length > 0 && play.field.sides.some(({ id, out }) => id === side && !out);
}
