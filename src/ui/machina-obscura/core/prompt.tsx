// A moment to answer. It says only what everyone may know, because in hotseat everyone is looking.
import type { JSX } from 'preact';
import { type CoreTask, type Subject, subjectOf } from '../../../rules/machina-obscura/core/agenda.ts';
import { attackOdds, chanceOf } from '../../../rules/machina-obscura/core/attack.ts';
import { type Phrase, Words } from '../../battle/log.tsx';
import { percent } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import { CardFace } from './card.tsx';
import type { CardControls } from './card-controls.ts';
import { type CardView, fighterOf, nameOf } from './card-view.ts';

function situation(view: CardView, subject: Subject, player: (side: string) => string): readonly [Phrase, string] {
  if (subject.do === 'card') {
    const shower = { name: player(subject.side), seat: seatOf(view, subject.side) };
    return [[shower, ` shows ${view.cards.kinds[subject.card]!.name}.`], 'It takes effect if you pass.'];
  }
  const { attack } = subject;
  const [attacker, target] = [nameOf(view, attack.attacker), nameOf(view, attack.target)];
  if (subject.do === 'missed')
    return [
      [attacker, ' has missed ', target, '.'],
      `Another roll would hit ${percent(chanceOf(attack.roll))} of the time.`,
    ];
  const { mean, out } = attackOdds(attack, fighterOf(view, attack.target).vitality, 1);
  return [
    [attacker, ' hits ', target, '. The damage is not yet rolled.'],
    `Expect ${mean.toFixed(1)}, with a ${percent(out)} chance to be out.`,
  ];
}

export function Prompt({ controls }: { controls: CardControls }): JSX.Element {
  const { view, desk } = controls;
  const subject = subjectOf(view.agenda as CoreTask[])!;
  const nothingFits = !desk.veiled.value && controls.holdings.value.every(({ barred }) => barred);
  const [what, stakes] = situation(view, subject, (side) => desk.nameOf(side));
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
