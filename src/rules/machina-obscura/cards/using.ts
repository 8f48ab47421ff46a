// When a card may be used, and how.
import { squaresAround } from '../../board/board.ts';
import type { SideId } from '../../match/table.ts';
import type { CommandOf } from '../commands.ts';
import type { CardUse } from '../core/agenda.ts';
import { cardNamed, knownCards, seatOf, without } from '../core/card-table.ts';
import { type Card, isSpecial } from '../core/card.ts';
import { actorOf, boardFor, type Character, type Field, standingAllies } from '../field.ts';
import type { Play } from '../play.ts';
import { EFFECTS } from './effects.ts';

export type CardCommand = CommandOf<'turn-card' | 'play-card' | 'answer'>;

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

export function useOf(field: Field, side: SideId, command: CardCommand): CardUse {
  const { type, ...aimed } = command;
  return { side, figure: type === 'answer' ? null : field.turn!.figure, ...aimed };
}

function usableWith(field: Field, side: SideId, type: CardCommand['type']): string[] {
  const { hand, placed } = seatOf(field.cards, side);
  if (type === 'turn-card') return knownCards(placed);
  return [...knownCards(hand), ...(type === 'play-card' ? actorOf(field)!.specials : [])];
}

/** Why the card cannot be used by this kind of command now, whatever it is aimed at. */
export function cardBarred(field: Field, side: SideId, type: CardCommand['type'], id: string): string | null {
  const card = cardNamed(field.cards, id);
  if (!card || !usableWith(field, side, type).includes(id)) {
    return `You have no ${card?.name ?? JSON.stringify(id)} ${type === 'turn-card' ? 'face down' : 'to play'}.`;
  }
  if (!TIMINGS[type].includes(card.timing)) return type === 'turn-card' ? 'It springs by itself.' : WHEN[card.timing];
  if (type !== 'answer' && field.turn!.featsUsed.includes(id)) return 'Only once a turn.';
  return type !== 'answer' && field.turn!.ap < card.ap ? `Needs ${card.ap} AP.` : null;
}

export function cardRefusal(field: Field, side: SideId, command: CardCommand): string | null {
  const barred = cardBarred(field, side, command.type, command.card);
  if (barred) return barred;
  const [card, effect, use] = [field.cards.kinds[command.card]!, EFFECTS[command.card]!, useOf(field, side, command)];
  if ((effect.aim === 'square') !== (use.at !== undefined) || (effect.aim === 'ally') !== (use.target !== undefined)) {
    return `${card.name} takes ${{ square: 'a square, "at"', ally: 'a "target"', none: 'no aim' }[effect.aim ?? 'none']}.`;
  }
  return effect.refusal?.(field, use, card) ?? null;
}

function aimsOf(field: Field, actor: Character | undefined, card: Card): object[] {
  const { aim } = EFFECTS[card.id]!;
  if (!aim || !actor) return [{}];
  if (aim === 'ally') return standingAllies(field, actor.side).map(({ id }) => ({ target: id }));
  return squaresAround(boardFor(field), actor.at, card.reach).map((at) => ({ at }));
}

export function cardCommands(field: Field, side: SideId, type: CardCommand['type']): CardCommand[] {
  return [...new Set(usableWith(field, side, type))]
    .filter((id) => !cardBarred(field, side, type, id))
    .flatMap((id) =>
      aimsOf(field, actorOf(field), field.cards.kinds[id]!).map((aim): CardCommand => ({ type, card: id, ...aim })),
    )
    .filter((command) => !cardRefusal(field, side, command));
}

export function useCard(play: Play, side: SideId, command: CardCommand): void {
  const card = play.field.cards.kinds[command.card]!;
  if (isSpecial(card)) {
    const owner = actorOf(play.field)!;
    if (card.timing === 'item') owner.specials = without(owner.specials, [card.id]);
    else play.changeTurn({ featsUsed: [...play.field.turn!.featsUsed, card.id] });
  }
  play.announce(
    useOf(play.field, side, command),
    ({ 'turn-card': 'turned', 'play-card': 'played', answer: 'answered' } as const)[command.type],
  );
}
