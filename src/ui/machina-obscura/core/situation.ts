// A moment to answer, in words. They say only what everyone may know, because in hotseat everyone is looking.
import { type CoreTask, type Subject, subjectOf } from '../../../rules/machina-obscura/core/agenda.ts';
import { attackOdds, chanceOf } from '../../../rules/machina-obscura/core/attack.ts';
import type { Phrase } from '../../battle/log.tsx';
import { percent } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import type { CardControls } from './card-controls.ts';
import { type CardView, fighterOf, nameOf } from './card-view.ts';

export function subjectIn(view: CardView): Subject {
  return subjectOf(view.agenda as CoreTask[])!;
}

/** What has happened, and what hangs on it. */
export function situationOf({ view, desk }: CardControls): readonly [Phrase, string] {
  const subject = subjectIn(view);
  if (subject.do === 'card') {
    const shower = { name: desk.nameOf(subject.side), seat: seatOf(view, subject.side) };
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
    `Expect ${mean.toFixed(1)} damage: ${percent(out)} to put ${target.name} out.`,
  ];
}
