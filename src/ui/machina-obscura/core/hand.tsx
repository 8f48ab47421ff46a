import type { JSX } from 'preact';
import { seatOf as cardsOf } from '../../../rules/machina-obscura/core/card-table.ts';
import { classes, possessive } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import type { CardControls } from './card-controls.ts';
import { CardBack, CardFace } from './card.tsx';
import './hand.css';

/** Where a card lies in a fan: 0 is the middle. */
function fanned(index: number, count: number): Record<string, number> {
  return { '--i': index - (count - 1) / 2, '--count': count };
}

export function Hand({ controls }: { controls: CardControls }): JSX.Element {
  const { view, desk } = controls;
  const phase = controls.phase.value;
  if (desk.veiled.value) {
    const { hand } = cardsOf(view.cards, view.side);
    return (
      <div class="hand veiled">
        {hand.map((_, i) => (
          <span key={i} class="held" style={fanned(i, hand.length)}>
            <CardBack seat={seatOf(view, view.side)} />
          </span>
        ))}
        {desk.myTurn.value && (
          <button class="peek" onClick={() => desk.unveil()}>
            Show {possessive(desk.nameOf(view.side))} cards<kbd>H</kbd>
            <small>Everyone else, look away</small>
          </button>
        )}
      </div>
    );
  }
  const held = controls.holdings.value.filter(
    (holding) => holding.from === 'hand' && !controls.laying.value.includes(holding),
  );
  return (
    <div
      class={classes('hand', (phase === 'placing' || phase === 'answering') && 'raised', phase)}
      role="group"
      aria-label="Your hand"
    >
      {held.map((holding, i) => (
        <button
          key={`${holding.key} ${holding.card.id}`}
          class="held bare"
          style={fanned(i, held.length)}
          aria-pressed={controls.chosenCard.value === holding}
          aria-disabled={holding.barred !== null}
          onClick={() => controls.chooseCard(holding)}
        >
          <CardFace card={holding.card} note={holding.barred} hotkey={holding.key} />
        </button>
      ))}
      {desk.shared && !view.outcome && (
        <button class="owner" onClick={() => desk.veil()}>
          <span>
            Hide <span class="whose">{possessive(desk.nameOf(view.side))} cards</span>
          </span>
          <kbd>H</kbd>
        </button>
      )}
      {held.length === 0 && (
        <small>{controls.laying.value.length > 0 ? 'Your whole hand is on the table.' : 'No cards in hand.'}</small>
      )}
    </div>
  );
}
