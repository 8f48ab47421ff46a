// The cards that the viewer could use, wherever they lie, and why each cannot be used now.
import { FOOT_DECK } from '../../rules/machina-obscura/cards/using.ts';
import { cardBarred, type CardCommand, cardCommands, cardRefusal } from '../../rules/machina-obscura/core/using.ts';
import { EFFECTS } from '../../rules/machina-obscura/cards/effects.ts';
import { knownCards, seatOf } from '../../rules/machina-obscura/core/card-table.ts';
import { type Card, isLaidFaceDown } from '../../rules/machina-obscura/core/card.ts';
import { actorOf, type MachinaView } from '../../rules/machina-obscura/field.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import { perObject } from '../../rules/memo.ts';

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

function barOn(view: MachinaView, card: Card, from: Holding['from']): string | null {
  const phase = view.toAct === view.side ? phaseOf(view) : null;
  const use = useOf(card, from);
  if (phase === 'placing' && isLaidFaceDown(card)) return null;
  if (!use || phase !== (use === 'answer' ? 'answering' : 'acting')) {
    if (from !== 'table') return NOT_ITS_TIME[card.timing];
    return use ? 'Turn it over when one of yours acts' : 'Springs by itself';
  }
  if (cardCommands(FOOT_DECK, view, view.side, use).some((command) => command.card === card.id)) return null;
  const aim = EFFECTS[card.id]?.aim === 'ally' && 'Nobody in reach is hurt';
  return (
    cardBarred(FOOT_DECK, view, view.side, { type: use, card: card.id }) ??
    (aim || cardRefusal(FOOT_DECK, view, view.side, { type: use, card: card.id }))
  );
}

/** The hand, then the face-down cards, then the acting character's Special Cards. A veiled view shows only the last. */
export const holdingsOf = perObject((view: MachinaView): Holding[] => {
  const { hand, placed } = seatOf(view.cards, view.side);
  const actor = actorOf(view);
  const lying = [
    ...knownCards(hand).map((id) => [id, 'hand'] as const),
    ...knownCards(placed).map((id) => [id, 'table'] as const),
    ...(actor?.side === view.side ? actor.specials : []).map((id) => [id, 'special'] as const),
  ];
  return lying.map(([id, from], i) => {
    const card = view.cards.kinds[id]!;
    return { key: i + 1, card, from, use: useOf(card, from), barred: barOn(view, card, from) };
  });
});
