import type { JSX } from 'preact';
import { Words } from '../../battle/log.tsx';
import { seatOf } from '../../hud/seats.ts';
import { CardFace } from './card.tsx';
import type { CardControls } from './card-controls.ts';
import { situationOf, subjectIn } from './situation.ts';

/** A moment to answer. It heads the side column, where it hides none of the figures that it is about. */
export function Prompt({ controls }: { controls: CardControls }): JSX.Element {
  const { view, desk } = controls;
  const subject = subjectIn(view);
  const nothingFits = !desk.veiled.value && controls.holdings.value.every(({ barred }) => barred);
  const [what, stakes] = situationOf(controls);
  return (
    <section class={`prompt seat-${seatOf(view, view.side)}`} aria-label="A moment to answer">
      {subject.do === 'card' && <CardFace card={view.cards.kinds[subject.card]!} />}
      <div>
        <h2>{desk.shared ? `${desk.nameOf(view.side)}: answer with a card?` : 'Answer with a card?'}</h2>
        <p>
          <Words text={what} />
        </p>
        <small>{stakes}</small>
        {nothingFits && <small>No card of yours fits. You are asked anyway, so that nobody can tell.</small>}
        {desk.shared && (
          <button class="link" onClick={() => desk.stopOffers()}>
            Pass, and stop asking me
          </button>
        )}
      </div>
    </section>
  );
}
