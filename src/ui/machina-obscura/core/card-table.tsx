// The deck, the used pile, the others' cards, and the viewer's face-down and Special Cards.
import type { JSX } from 'preact';
import type { Face, Seat } from '../../../rules/machina-obscura/core/card-table.ts';
import { textOf } from '../../../rules/machina-obscura/core/card.ts';
import { classes, counted } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import type { CardControls } from './card-controls.ts';
import type { CardView } from './card-view.ts';
import type { Holding } from './holdings.ts';
import { CardBack, CardFace, costOf } from './card.tsx';
import './card-table.css';

/** A small card. With its face up, it shows the whole of it beside the panel when it is pointed at or tapped. */
function Small({ view, face, seat }: { view: CardView; face: Face; seat: number | null }): JSX.Element {
  if (face === null) return <CardBack seat={seat} />;
  const card = view.cards.kinds[face]!;
  return (
    <span class="peekable" tabIndex={0} role="img" aria-label={`${card.name}: ${textOf(card)}`}>
      <CardFace card={card} />
      <span class="enlarged">
        <CardFace card={card} />
      </span>
    </span>
  );
}

function Rival({ controls, seat }: { controls: CardControls; seat: Seat }): JSX.Element {
  const { view, desk } = controls;
  const index = seatOf(view, seat.side);
  const row = (faces: readonly Face[], kind: string): JSX.Element => (
    <span class={kind}>
      {faces.map((face, i) => (
        <Small key={i} view={view} face={face} seat={index} />
      ))}
    </span>
  );
  return (
    <li class={`seat-${index}`}>
      <p>
        <b class="name who">{desk.nameOf(seat.side)}</b>
        <small>
          {seat.hand.length} in hand{seat.placed.length > 0 && `, ${seat.placed.length} face down`}
        </small>
      </p>
      {row(seat.hand, 'in-hand')}
      {row(seat.placed, 'laid')}
    </li>
  );
}

/** The owner knows what it has laid, so what each card does is written beside it. */
function Own({ controls, holding }: { controls: CardControls; holding: Holding }): JSX.Element {
  const { card, from, barred, key } = holding;
  return (
    <button
      class={classes('own', from !== 'special' && 'laid')}
      aria-pressed={controls.chosenCard.value === holding}
      aria-disabled={barred !== null}
      onClick={() => controls.chooseCard(holding)}
    >
      <span aria-hidden="true">
        {from === 'special' ? <CardFace card={card} /> : <CardBack seat={seatOf(controls.view, controls.view.side)} />}
      </span>
      <span class="own-words" data-card={card.id}>
        <b>
          {card.name}{' '}
          <small>
            {from === 'special' ? 'Special Card' : 'Face down'} · {costOf(card)}
          </small>
        </b>
        <span>{textOf(card)}</span>
        {barred && <small>{barred}</small>}
      </span>
      {!barred && key < 10 && <kbd>{key}</kbd>}
    </button>
  );
}

export function CardTable({ controls }: { controls: CardControls }): JSX.Element {
  const { view, desk } = controls;
  const { deck, used, seats } = view.cards;
  // Straight under the question, a card that is no answer would be taken for one.
  const answering = controls.phase.value === 'answering';
  const own = [
    ...controls.laying.value,
    ...controls.holdings.value.filter(({ from, barred }) => from !== 'hand' && !(answering && barred)),
  ];
  const inPlay = seats.filter(({ side }) => !view.sides[seatOf(view, side)]!.out);
  return (
    <section class="card-table" aria-label="The cards on the table">
      <div class="own-cards">
        {own.map((holding) => (
          <Own key={`${holding.from} ${holding.key}`} controls={controls} holding={holding} />
        ))}
      </div>
      <div class="piles">
        <div class="pile" title={`${counted(deck.length, 'card')} to draw`}>
          {deck.length > 0 ? <CardBack seat={null} /> : <span class="card slot" />}
          <small>Deck {deck.length}</small>
        </div>
        <div class="pile">
          {used.length > 0 ? <Small view={view} face={used.at(-1)!} seat={null} /> : <span class="card slot" />}
          <small>Used {used.length}</small>
        </div>
        <ul class="rivals">
          {inPlay
            .filter(({ side }) => side !== view.side || desk.veiled.value)
            .map((seat) => (
              <Rival key={seat.side} controls={controls} seat={seat} />
            ))}
        </ul>
      </div>
    </section>
  );
}
