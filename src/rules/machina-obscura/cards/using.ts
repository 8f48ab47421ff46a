// The cards on foot: what they can be aimed at, and what using a Special Card costs.
import { squaresAround } from '../../board/board.ts';
import type { SideId } from '../../match/table.ts';
import { without } from '../core/card-table.ts';
import { isSpecial } from '../core/card.ts';
import { type CardCommand, type Deck, showCard } from '../core/using.ts';
import { actorOf, boardFor, type Field, standingAllies } from '../field.ts';
import type { Play } from '../play.ts';
import { EFFECTS } from './effects.ts';

export const FOOT_DECK: Deck<Field> = {
  effects: EFFECTS,
  specialsOf: (field) => actorOf(field)?.specials ?? [],
  aimsOf(field, card) {
    const actor = actorOf(field)!;
    if (EFFECTS[card.id]!.aim === 'ally') return standingAllies(field, actor.side).map(({ id }) => ({ target: id }));
    return squaresAround(boardFor(field), actor.at, card.reach).map((at) => ({ at }));
  },
};

export function useCard(play: Play, side: SideId, command: CardCommand): void {
  const card = play.field.cards.kinds[command.card]!;
  if (isSpecial(card)) {
    const owner = actorOf(play.field)!;
    if (card.timing === 'item') owner.specials = without(owner.specials, [card.id]);
    else play.changeTurn({ featsUsed: [...play.field.turn!.featsUsed, card.id] });
  }
  showCard(play, side, command);
}
