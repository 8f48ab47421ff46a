// The deck, the hands and the face-down cards, and what each side may know of them.
import type { DiceCup } from '../../dice/dice-cup.ts';
import type { SideId } from '../../match/table.ts';
import { type Card, isLaidFaceDown } from './card.ts';

/** A card's id; in a view, null for one whose face is not known. */
export type Face = string | null;

export interface Seat {
  readonly side: SideId;
  readonly hand: readonly Face[];
  readonly placed: readonly Face[];
  /** What it has chosen to lay, while others are still choosing. These are still in its hand. */
  readonly laying: readonly string[];
  /** The sides that have seen this turn's face-down cards. */
  readonly spiedBy: readonly SideId[];
  readonly bought: boolean;
}

export interface CardTable {
  readonly kinds: Readonly<Record<string, Card>>;
  /** Top card first. */
  readonly deck: readonly Face[];
  /** Face up, the latest last. */
  readonly used: readonly string[];
  readonly seats: readonly Seat[];
}

export const HAND_SIZE = 3;

export function seatOf({ seats }: CardTable, side: SideId): Seat {
  return seats.find((seat) => seat.side === side)!;
}

export function cardNamed({ kinds }: CardTable, id: string): Card | undefined {
  return Object.hasOwn(kinds, id) ? kinds[id] : undefined;
}

export function knownCards(faces: readonly Face[]): string[] {
  return faces.filter((face) => face !== null);
}

/** The list without one copy of each of the given cards. */
export function without<Item>(list: readonly Item[], taken: readonly Item[]): Item[] {
  const rest = [...list];
  for (const item of taken) if (rest.includes(item)) rest.splice(rest.indexOf(item), 1);
  return rest;
}

function wholeDeck(kinds: CardTable['kinds']): string[] {
  return Object.values(kinds).flatMap(({ id, copies }) => Array.from({ length: copies }, () => id));
}

/** machina/deal */
export function deal(kinds: CardTable['kinds'], sides: readonly SideId[], cup: DiceCup): CardTable {
  const deck = cup.shuffle(wholeDeck(kinds));
  const seats = sides.map((side) => ({
    side,
    hand: deck.splice(0, HAND_SIZE),
    placed: [],
    laying: [],
    spiedBy: [],
    bought: false,
  }));
  return { kinds, deck, used: [], seats };
}

/** Every different choice of cards to lay, none included. */
export function waysToPlace(table: CardTable, side: SideId): string[][] {
  const placeable = knownCards(seatOf(table, side).hand).filter((id) => isLaidFaceDown(table.kinds[id]!));
  const subsets = placeable
    .toSorted()
    .reduce<string[][]>((all, id) => [...all, ...all.map((subset) => [...subset, id])], [[]]);
  return [...new Map(subsets.map((subset) => [subset.join(), subset])).values()];
}

export function placingRefusal(table: CardTable, side: SideId, cards: readonly string[]): string | null {
  const [missing] = without<Face>(cards, seatOf(table, side).hand);
  if (missing !== undefined)
    return `Your hand holds no ${cards.filter((id) => id === missing).length > 1 ? 'further ' : ''}${JSON.stringify(missing)}.`;
  const instant = cards.map((id) => table.kinds[id]!).find((card) => !isLaidFaceDown(card));
  return instant ? `${instant.name} is played from the hand.` : null;
}

const backs = (faces: readonly Face[]): Face[] => faces.map(() => null);

/** The table as one side sees it; with side null, as an onlooker does. */
export function tableFor(table: CardTable, side: SideId | null): CardTable {
  const seats = table.seats.map((seat): Seat => {
    if (seat.side === side) return seat;
    const spied = side !== null && seat.spiedBy.includes(side);
    return { ...seat, hand: backs(seat.hand), placed: spied ? seat.placed : backs(seat.placed), laying: [] };
  });
  return { ...table, deck: backs(table.deck), seats };
}

export function showsSecretCards({ seats }: CardTable): boolean {
  return seats.some(({ hand, placed }) => knownCards([...hand, ...placed]).length > 0);
}

/** The cards that may be behind the backs in a view. */
export function unaccountedFor(table: CardTable): string[] {
  return without(wholeDeck(table.kinds), [
    ...table.used,
    ...table.seats.flatMap(({ hand, placed }) => knownCards([...hand, ...placed])),
  ]);
}

/** Gives every back in a view some face that it could have. */
export function imagineTable(table: CardTable, cup: DiceCup): CardTable {
  const pool = cup.shuffle(unaccountedFor(table));
  const take = (fits: (id: string) => boolean): string => pool.splice(Math.max(0, pool.findIndex(fits)), 1)[0]!;
  const placed = table.seats.map((seat) =>
    seat.placed.map((face) => face ?? take((id) => ['turned', 'trap'].includes(table.kinds[id]!.timing))),
  );
  const seats = table.seats.map((seat, i) => ({
    ...seat,
    placed: placed[i]!,
    hand: seat.hand.map((face) => face ?? take(() => true)),
  }));
  return { ...table, seats, deck: pool };
}
