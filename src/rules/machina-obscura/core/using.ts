// When a card may be used, and how: the same on foot and in vessels.
import type { Square } from '../../board/square.ts';
import type { SideId } from '../../match/table.ts';
import type { CardUse } from './agenda.ts';
import type { CardField, CardPlay } from './card-play.ts';
import { cardNamed, knownCards, seatOf } from './card-table.ts';
import type { Card } from './card.ts';
import type { Effect } from './common-cards.ts';

export type CardCommand =
  | { readonly type: 'turn-card'; readonly card: string }
  | { readonly type: 'play-card'; readonly card: string; readonly target?: string; readonly at?: Square }
  | { readonly type: 'answer'; readonly card: string };

/** What a game's cards do, and what they can be aimed at. */
export interface Deck<F extends CardField<unknown> = CardField<unknown>> {
  readonly effects: Readonly<Record<string, Pick<Effect<F>, 'aim' | 'refusal'>>>;
  /** The acting fighter's Special Cards. */
  specialsOf(field: F): readonly string[];
  /** The fields that a card with an aim could be played with. */
  aimsOf(field: F, card: Card): object[];
}

/** Why a card of each timing cannot be used in some other way. */
const WHEN: Readonly<Record<Card['timing'], string>> = {
  turned: 'Lay it face down at the start of a turn, then turn it over when one of yours acts.',
  start: 'Lay it face down at the start of a turn. It turns over at once.',
  trap: 'Lay it face down at the start of a turn. It springs by itself.',
  instant: 'Played when one of yours acts.',
  answer: 'Played as an answer, when the game offers the moment.',
  item: 'Used when its owner acts.',
  feat: 'Used when its owner acts.',
  passive: 'Always in effect.',
};

const TIMINGS: Readonly<Record<CardCommand['type'], readonly Card['timing'][]>> = {
  'turn-card': ['turned'],
  'play-card': ['instant', 'item', 'feat'],
  answer: ['answer'],
};

export function useOf(field: CardField<unknown>, side: SideId, command: CardCommand): CardUse {
  const { type, ...aimed } = command;
  return { side, figure: type === 'answer' ? null : field.turn!.figure, ...aimed };
}

function usableWith<F extends CardField<unknown>>(
  deck: Deck<F>,
  field: F,
  side: SideId,
  type: CardCommand['type'],
): string[] {
  const { hand, placed } = seatOf(field.cards, side);
  if (type === 'turn-card') return knownCards(placed);
  return [...knownCards(hand), ...(type === 'play-card' ? deck.specialsOf(field) : [])];
}

/** Why the card cannot be used by this kind of command now, whatever it is aimed at. */
export function cardBarred<F extends CardField<unknown>>(
  deck: Deck<F>,
  field: F,
  side: SideId,
  { type, card: id }: CardCommand,
): string | null {
  const card = cardNamed(field.cards, id);
  if (!card || !usableWith(deck, field, side, type).includes(id)) {
    return `You have no ${card?.name ?? JSON.stringify(id)} ${type === 'turn-card' ? 'face down' : 'to play'}.`;
  }
  if (!TIMINGS[type].includes(card.timing)) return type === 'turn-card' ? 'It springs by itself.' : WHEN[card.timing];
  if (type !== 'answer' && field.turn!.featsUsed?.includes(id)) return 'Only once a turn.';
  return type !== 'answer' && field.turn!.ap < card.ap ? `Needs ${card.ap} AP.` : null;
}

export function cardRefusal<F extends CardField<unknown>>(
  deck: Deck<F>,
  field: F,
  side: SideId,
  command: CardCommand,
): string | null {
  const barred = cardBarred(deck, field, side, command);
  if (barred) return barred;
  const [card, effect, use] = [
    field.cards.kinds[command.card]!,
    deck.effects[command.card]!,
    useOf(field, side, command),
  ];
  if ((effect.aim === 'square') !== (use.at !== undefined) || (effect.aim === 'ally') !== (use.target !== undefined)) {
    return `${card.name} takes ${{ square: 'a square, "at"', ally: 'a "target"', none: 'no aim' }[effect.aim ?? 'none']}.`;
  }
  return effect.refusal?.(field, use, card) ?? null;
}

export function cardCommands<F extends CardField<unknown>>(
  deck: Deck<F>,
  field: F,
  side: SideId,
  type: CardCommand['type'],
): CardCommand[] {
  return [...new Set(usableWith(deck, field, side, type))]
    .filter((card) => !cardBarred(deck, field, side, { type, card }))
    .flatMap((card) =>
      (deck.effects[card]!.aim ? deck.aimsOf(field, field.cards.kinds[card]!) : [{}]).map((aim): CardCommand => ({
        type,
        card,
        ...aim,
      })),
    )
    .filter((command) => !cardRefusal(deck, field, side, command));
}

export function showCard(play: CardPlay, side: SideId, command: CardCommand): void {
  const how = ({ 'turn-card': 'turned', 'play-card': 'played', answer: 'answered' } as const)[command.type];
  play.announce(useOf(play.field, side, command), how);
}

export const CARD_PRICE = 2;

/** machina/drawing */
export function buyingRefusal({ cards }: CardField<unknown>, side: SideId, handLimit: number): string | null {
  const { hand, bought } = seatOf(cards, side);
  if (bought) return 'Only once a turn.';
  return hand.length >= handLimit ? 'Your hand is full.' : null;
}

export function buyCard(play: CardPlay, side: SideId): void {
  play.changeSeat(side, { bought: true });
  play.draw(side, 'bought');
}
