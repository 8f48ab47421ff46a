import type { JSX } from 'preact';
import { subjectIn } from '../../../rules/machina-obscura/core/common-cards.ts';
import { Words } from '../../battle/log.tsx';
import { seatOf } from '../../hud/seats.ts';
import { Icon } from '../../parts/icon.tsx';
import { CardFace } from './card.tsx';
import type { CardControls } from './card-controls.ts';
import { situationOf } from './situation.ts';

/** One button for each kind of card that fits, since the hand may be a screen's width away. */
function Answers({ controls }: { controls: CardControls }): JSX.Element | null {
  const chosen = controls.chosenCard.value;
  const fitting = controls.holdings.value.filter(({ barred }) => !barred);
  const kinds = fitting.filter(({ card }, i) => fitting.findIndex((other) => other.card.id === card.id) === i);
  if (kinds.length === 0) return null;
  return (
    <div class="chips ready-cards answers" role="group" aria-label="Cards that fit">
      {kinds.map((first) => {
        const holding = chosen?.card.id === first.card.id ? chosen : first;
        return (
          <button key={first.key} aria-pressed={holding === chosen} onClick={() => controls.chooseCard(holding)}>
            <Icon name="card" />
            {holding.card.name}
            <kbd>{holding.key}</kbd>
          </button>
        );
      })}
    </div>
  );
}

/** A moment to answer. It heads the side column, where it hides none of the figures that it is about. */
export function Prompt({ controls }: { controls: CardControls }): JSX.Element {
  const { view, desk } = controls;
  const subject = subjectIn(view)!;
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
        <Answers controls={controls} />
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
