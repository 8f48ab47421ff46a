import type { JSX } from 'preact';
import { drawCardArt, drawCardBack } from '../../../game/art/cards/card-art.ts';
import { type Card, textOf } from '../../../rules/machina-obscura/core/card.ts';
import { Painting } from '../../parts/painting.tsx';

const TIMING_NAMES: Readonly<Record<Card['timing'], string>> = {
  turned: 'Lay, then turn',
  start: 'Lay: at the start',
  trap: 'Lay as a trap',
  instant: 'Instant',
  answer: 'Answer',
  item: 'Item',
  feat: 'Once a turn',
  passive: 'Always',
};

export function costOf({ ap }: Card): string {
  return ap > 0 ? `${ap} AP` : 'Free';
}

/** Its size comes from the font size round it. `note` says why it cannot be played now. */
export function CardFace({ card, note, hotkey }: { card: Card; note?: string | null; hotkey?: number }): JSX.Element {
  return (
    <span class={`card face ${card.timing}`} data-card={card.id}>
      <span class="card-title">{card.name}</span>
      <span class="card-picture">
        <Painting
          units={160}
          pixels={400}
          aspect={0.75}
          subject={card.id}
          paint={(context) => drawCardArt(context, card.id)}
        />
        <span class="card-cost">{costOf(card)}</span>
        {hotkey !== undefined && hotkey < 10 && <kbd>{hotkey}</kbd>}
      </span>
      <span class="card-timing">{TIMING_NAMES[card.timing]}</span>
      <span class="card-text">{textOf(card)}</span>
      {note && <span class="card-note">{note.replace(/\.$/, '')}</span>}
    </span>
  );
}

/** Seat null is the common deck's. */
export function CardBack({ seat }: { seat: number | null }): JSX.Element {
  return (
    <span class="card back">
      <Painting
        units={160}
        pixels={240}
        aspect={1.4}
        subject={`${seat}`}
        paint={(context) => drawCardBack(context, seat)}
      />
    </span>
  );
}

/** A card that is being shown to everyone. One that lay face down is turned over first. */
export function ShownCard({
  card,
  seat,
  caption,
  flips,
}: {
  card: Card;
  seat: number;
  caption: string;
  flips: boolean;
}): JSX.Element {
  return (
    <div class={`shown-card seat-${seat}`}>
      <span class={flips ? 'flipping' : 'rising'}>
        <CardFace card={card} />
        {flips && <CardBack seat={seat} />}
      </span>
      <p>{caption}</p>
    </div>
  );
}
