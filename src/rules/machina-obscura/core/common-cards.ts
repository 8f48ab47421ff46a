// The cards whose effects need nothing but the attack chain and the card table.
import { type CardUse, type Subject, subjectOf } from './agenda.ts';
import type { CardField, CardPlay } from './card-play.ts';
import type { Card } from './card.ts';

export interface Effect<Field = CardField<unknown>, Play = CardPlay> {
  /** What the player must name when playing it. */
  readonly aim?: 'square' | 'ally';
  /** Why the card would do nothing now. It is given a view. */
  refusal?(field: Field, use: CardUse, card: Card): string | null;
  apply(play: Play, use: CardUse, card: Card): void;
}

export function subjectIn(field: CardField<unknown>): Subject | null {
  return subjectOf(field.agenda as readonly { do: string }[]);
}

/** An answer to an attack finds that attack on top of the agenda. */
function takeAttack(play: CardPlay): Exclude<Subject, { do: 'card' }> {
  return play.takeTask() as Exclude<Subject, { do: 'card' }>;
}

export const COMMON_EFFECTS = {
  'seize-the-moment': {
    apply({ field }, { side }, { amount }) {
      field.haste = [...field.haste, { side, amount }];
    },
  },
  'second-chance': {
    refusal(field) {
      const subject = subjectIn(field);
      return subject?.do === 'missed' || (subject?.do === 'harm' && subject.attack.defence)
        ? null
        : 'Only when your attack, parry or dodge has failed.';
    },
    apply(play) {
      const { do: stage, attack } = takeAttack(play);
      play.doNext(
        stage === 'missed'
          ? { do: 'attack', attack, direct: false, again: true }
          : { do: 'defend', attack, again: true },
      );
    },
  },
  brace: {
    refusal: (field) => (subjectIn(field)?.do === 'harm' ? null : 'Only when one of yours is hit.'),
    apply(play, _, { amount }) {
      const { attack } = takeAttack(play);
      play.doNext({ do: 'harm', attack: { ...attack, armour: attack.armour + amount } });
    },
  },
  misfire: {
    refusal(field) {
      const subject = subjectIn(field);
      return subject?.do === 'harm' && subject.attack.ranged ? null : 'Only when a shot would hit one of yours.';
    },
    apply: (play) => play.misfired(takeAttack(play).attack),
  },
  'sleight-of-hand': {
    refusal: (field) => (subjectIn(field)?.do === 'card' ? null : 'Only when an enemy shows an Action Card.'),
    apply(play) {
      const { card, side } = subjectIn(play.field) as Extract<Subject, { do: 'card' }>;
      const { agenda } = play.field;
      play.field.agenda = agenda.slice(agenda.indexOf(subjectIn(play.field)) + 1);
      play.tell({ type: 'cancelled', rule: 'machina/instants', card, side });
    },
  },
  spyglass: {
    refusal: ({ cards }, { side }) =>
      cards.seats.some((seat) => seat.side !== side && seat.placed.length > 0 && !seat.spiedBy.includes(side))
        ? null
        : 'No enemy has an unseen card face down.',
    apply(play, { side }) {
      for (const seat of play.field.cards.seats) {
        if (seat.side !== side) play.changeSeat(seat.side, { spiedBy: [...seat.spiedBy, side] });
      }
    },
  },
} as const satisfies Record<string, Effect>;
