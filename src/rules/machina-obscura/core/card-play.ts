import type { DiceCup } from '../../dice/dice-cup.ts';
import type { GameEvent, SideId, Table } from '../../match/table.ts';
import type { CardUse, CoreTask } from './agenda.ts';
import type { Attack } from './attack.ts';
import { deal, seatOf, without, type CardTable, type Seat } from './card-table.ts';
import { isSpecial } from './card.ts';
import type { CoreEvent } from './events.ts';

/** Whoever can attack and be hit: a character or a vessel. */
export interface Fighter {
  readonly id: string;
  readonly name: string;
  readonly side: SideId;
  vitality: number;
  luckTested: boolean;
  /** True until it has acted in this turn. */
  active: boolean;
}

export function isStanding(fighter: Pick<Fighter, 'vitality'>): boolean {
  return fighter.vitality > 0;
}

export interface CardField<Task = never> extends Table {
  figures: readonly Fighter[];
  /** Fighters' ids, first to act first. Empty while cards are being laid. */
  order: readonly string[];
  turn: { readonly figure: string; readonly ap: number; readonly featsUsed?: readonly string[] } | null;
  cards: CardTable;
  agenda: readonly (CoreTask | Task)[];
  /** The sides that have seized the moment this turn, with the Reflex that it adds. */
  haste: readonly { readonly side: SideId; readonly amount: number }[];
}

/** A field's card game before its first turn, with the hands dealt. */
export function freshGame(
  kinds: CardTable['kinds'],
  { sides }: Table,
  cup: DiceCup,
): Pick<CardField, 'order' | 'haste' | 'agenda' | 'cards'> & { turn: null } {
  const seats = sides.map(({ id }) => id);
  return { order: [], turn: null, haste: [], agenda: [], cards: deal(kinds, seats, cup) };
}

/** One command being carried out, in a game with cards: a private copy of the field, the dice, and the events so far. */
export abstract class CardPlay<
  Task = unknown,
  Event extends GameEvent = GameEvent,
  F extends CardField<Task> = CardField<Task>,
> {
  readonly field: F;
  readonly cup: DiceCup;
  readonly events: (CoreEvent | Event)[] = [];

  /** Takes the field as its own. */
  constructor(field: F, cup: DiceCup) {
    this.field = field;
    this.cup = cup;
  }

  abstract fighter(id: string): Fighter;
  abstract handLimit(side: SideId): number;
  /** An attack has been parried or dodged. */
  abstract defended(attack: Attack): void;
  /** The weapon of this attack must be reloaded. */
  abstract misfired(attack: Attack): void;

  tell(event: CoreEvent | Event): void {
    this.events.push(event);
  }

  changeTurn(change: Partial<NonNullable<F['turn']>>): void {
    this.field.turn &&= { ...this.field.turn, ...change };
  }

  /** These are done next, in the order given. */
  doNext(...tasks: (CoreTask | Task)[]): void {
    this.field.agenda = [...tasks, ...this.field.agenda];
  }

  takeTask(): CoreTask | Task | undefined {
    const [task, ...rest] = this.field.agenda;
    this.field.agenda = rest;
    return task;
  }

  seat(side: SideId): Seat {
    return seatOf(this.field.cards, side);
  }

  changeSeat(side: SideId, change: Partial<Seat>): void {
    const { cards } = this.field;
    this.field.cards = {
      ...cards,
      seats: cards.seats.map((seat) => (seat.side === side ? { ...seat, ...change } : seat)),
    };
  }

  addToUsed(used: readonly string[]): void {
    this.field.cards = { ...this.field.cards, used: [...this.field.cards.used, ...used] };
  }

  /** machina/drawing. A full hand draws nothing. */
  draw(side: SideId, cause: 'critical' | 'bought'): void {
    const { field } = this;
    if (this.seat(side).hand.length >= this.handLimit(side)) return;
    // machina/deal
    if (field.cards.deck.length === 0) {
      field.cards = { ...field.cards, deck: this.cup.shuffle(field.cards.used), used: [] };
      this.tell({ type: 'reshuffle', rule: 'machina/deal' });
    }
    const [top, ...deck] = field.cards.deck;
    if (top === undefined) return;
    field.cards = { ...field.cards, deck };
    this.changeSeat(side, { hand: [...this.seat(side).hand, top] });
    this.tell({ type: 'draw', rule: 'machina/drawing', side, cause });
  }

  /** Shows a card. Before an Action Card takes effect, every other side has a moment in which to cancel it. */
  announce(use: CardUse, how: 'turned' | 'sprung' | 'played' | 'answered'): void {
    const { side, card } = use;
    const faceDown = how === 'turned' || how === 'sprung';
    const special = isSpecial(this.field.cards.kinds[card]!);
    if (!special) {
      const { hand, placed } = this.seat(side);
      this.changeSeat(side, faceDown ? { placed: without(placed, [card]) } : { hand: without(hand, [card]) });
      this.addToUsed([card]);
    }
    this.tell({
      type: 'card',
      rule: special ? 'machina/special-cards' : faceDown ? 'machina/placing' : 'machina/instants',
      how,
      ...use,
    });
    const others = special ? [] : this.field.sides.filter(({ id }) => id !== side);
    this.doNext(...others.map(({ id }): CoreTask => ({ do: 'moment', side: id })), { do: 'card', ...use });
  }

  /** Turns over a waiting card if the side has laid one, and says whether it had. */
  spring(use: CardUse): boolean {
    const laid = this.seat(use.side).placed.includes(use.card);
    if (laid) this.announce(use, 'sprung');
    return laid;
  }

  /** machina/damage: at 0 Vitality a fighter is out. */
  wound(id: string, damage: number, critical: boolean): void {
    const fighter = this.fighter(id);
    if (fighter.vitality === 0) return;
    fighter.vitality = Math.max(0, fighter.vitality - damage);
    this.tell({ type: 'wound', rule: 'machina/damage', figure: id, damage, critical, vitality: fighter.vitality });
    if (fighter.vitality === 0) this.tell({ type: 'out', rule: 'machina/damage', figure: id });
  }

  /** Damage that no attack roll decides. Armour still counts. */
  harmBy(id: string, dice: string, armour: number, rule: string): void {
    const thrown = this.cup.roll(dice);
    const damage = Math.max(0, thrown.total - armour);
    this.tell({ type: 'hazard', rule, figure: id, thrown, armour, damage });
    this.wound(id, damage, false);
  }

  heal(id: string, dice: string, full: number, rule: string): void {
    const fighter = this.fighter(id);
    const thrown = this.cup.roll(dice);
    fighter.vitality = Math.min(full, fighter.vitality + thrown.total);
    this.tell({ type: 'heal', rule, figure: id, thrown, vitality: fighter.vitality });
  }
}
