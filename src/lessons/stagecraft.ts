// What staging a lesson needs to know of each rule system.
import { actorOf as chinaActor, type ChinaView } from '../rules/china-bright/field.ts';
import { bestWound } from '../rules/china-bright/wounding.ts';
import { InputError } from '../rules/input-error.ts';
import { cardNamed, type CardTable, unaccountedFor } from '../rules/machina-obscura/core/card-table.ts';
import type { VesselView } from '../rules/machina-vessels/field.ts';
import type { Command, SideId, State, View } from '../rules/match/table.ts';

interface Stagecraft {
  /** Commands that do as little as can be done. A side without a script gives the first that is legal. */
  idling(view: View): readonly Command[];
  /** Present if the system has cards. */
  deal?(state: State, hands: Readonly<Record<SideId, readonly string[]>>): State;
}

const CARD_IDLING = [{ type: 'pass' }, { type: 'place', cards: [] }, { type: 'end-turn' }];

function deal(state: State, hands: Readonly<Record<SideId, readonly string[]>>): State {
  const { cards } = state as State & { cards: CardTable };
  const unknown = Object.values(hands).flatMap((hand) => hand.filter((id) => !cardNamed(cards, id)));
  if (unknown.length > 0) throw new InputError(`There is no card ${JSON.stringify(unknown[0])}.`);
  const table = { ...cards, seats: cards.seats.map((seat) => ({ ...seat, hand: hands[seat.side]! })) };
  return { ...state, cards: { ...table, deck: unaccountedFor(table) } } as State;
}

export const STAGECRAFT: Readonly<Record<string, Stagecraft>> = {
  'crimson-blues': { idling: () => [{ type: 'end-turn' }, { type: 'wait' }] },
  'machina-obscura': { idling: () => CARD_IDLING, deal },
  'machina-vessels': {
    idling: ({ figures }: VesselView) => [
      ...figures.map(({ id, speed }) => ({ type: 'ring', vessel: id, speed })),
      { type: 'sail', first: 0, second: 0 },
      ...CARD_IDLING,
    ],
    deal,
  },
  'cyborg-commando': { idling: () => [{ type: 'ready' }, { type: 'end-phase' }] },
  'china-bright': {
    idling: (view: ChinaView) =>
      view.hits[0]
        ? [{ type: 'take-wound', box: bestWound(chinaActor(view)!, view.hits[0])!.height }]
        : [{ type: 'ready' }, { type: 'declare' }],
  },
};
