// The cards that the viewer could use, wherever they lie, and why each cannot be used now.
import { knownCards, seatOf } from '../../../rules/machina-obscura/core/card-table.ts';
import { type Card, isLaidFaceDown } from '../../../rules/machina-obscura/core/card.ts';
import {
  cardBarred,
  type CardCommand,
  cardCommands,
  cardRefusal,
  type Deck,
} from '../../../rules/machina-obscura/core/using.ts';
import { type CardView, fighterOf } from './card-view.ts';

export interface Holding {
  /** Its number on the keyboard, from 1. */
  readonly key: number;
  readonly card: Card;
  readonly from: 'hand' | 'table' | 'special';
  /** The command that uses it; null for one that is laid. */
  readonly use: CardCommand['type'] | null;
  readonly barred: string | null;
}

const NOT_ITS_TIME: Readonly<Record<Card['timing'], string>> = {
  turned: 'Lay it as a turn starts',
  start: 'Lay it as a turn starts',
  trap: 'Lay it as a turn starts',
  instant: 'Play it when one of yours acts',
  answer: 'Offered when it fits',
  item: 'Used when its owner acts',
  feat: 'Used when its owner acts',
  passive: 'Always in effect',
};

function useOf({ timing }: Card, from: Holding['from']): Holding['use'] {
  if (from === 'table') return timing === 'turned' ? 'turn-card' : null;
  if (timing === 'answer') return 'answer';
  return timing === 'instant' || timing === 'item' || timing === 'feat' ? 'play-card' : null;
}

function barOn<V extends CardView>(
  deck: Deck<V>,
  view: V,
  phase: string | null,
  card: Card,
  from: Holding['from'],
): string | null {
  const use = useOf(card, from);
  if (phase === 'placing' && isLaidFaceDown(card)) return null;
  if (!use || phase !== (use === 'answer' ? 'answering' : 'acting')) {
    if (from !== 'table') return NOT_ITS_TIME[card.timing];
    return use ? 'Turn it over when one of yours acts' : 'Springs by itself';
  }
  if (cardCommands(deck, view, view.side, use).some((command) => command.card === card.id)) return null;
  const aim = deck.effects[card.id]?.aim === 'ally' && 'Nobody in reach is hurt';
  return (
    cardBarred(deck, view, view.side, { type: use, card: card.id }) ??
    (aim || cardRefusal(deck, view, view.side, { type: use, card: card.id }))
  );
}

/** The hand, then the face-down cards, then the acting fighter's Special Cards. A veiled view shows only the last. */
export function holdingsIn<V extends CardView>(deck: Deck<V>, view: V, phase: string): Holding[] {
  const { hand, placed } = seatOf(view.cards, view.side);
  const ownIsActing = view.turn !== null && fighterOf(view, view.turn.figure).side === view.side;
  const asked = view.toAct === view.side && (phase !== 'acting' || ownIsActing) ? phase : null;
  const lying = [
    ...knownCards(hand).map((id) => [id, 'hand'] as const),
    ...knownCards(placed).map((id) => [id, 'table'] as const),
    ...(ownIsActing ? deck.specialsOf(view) : []).map((id) => [id, 'special'] as const),
  ];
  return lying.map(([id, from], i) => {
    const card = view.cards.kinds[id]!;
    return { key: i + 1, card, from, use: useOf(card, from), barred: barOn(deck, view, asked, card, from) };
  });
}
