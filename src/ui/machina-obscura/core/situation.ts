// A moment to answer, in words. They say only what everyone may know, because in hotseat everyone is looking.
import { type Attack, attackOdds, chanceOf } from '../../../rules/machina-obscura/core/attack.ts';
import { type Card, textOf } from '../../../rules/machina-obscura/core/card.ts';
import { subjectIn } from '../../../rules/machina-obscura/core/common-cards.ts';
import type { Phrase } from '../../battle/log.tsx';
import { percent } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';
import type { CardControls } from './card-controls.ts';
import { type CardView, fighterOf, nameOf } from './card-view.ts';

function harmOf(view: CardView, attack: Attack): string {
  const { name, vitality } = fighterOf(view, attack.target);
  const { mean, out } = attackOdds(attack, vitality, 1);
  return `${mean.toFixed(1)} damage: ${percent(out)} to put ${name} out`;
}

/** What has happened, and what hangs on it. */
export function situationOf({ view, desk }: CardControls): readonly [Phrase, string] {
  const subject = subjectIn(view)!;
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
  return [[attacker, ' hits ', target, '. The damage is not yet rolled.'], `Expect ${harmOf(view, attack)}.`];
}

/** The odds of the hit in question once a card has added to the armour. Null for any other card. */
function bracedBy(view: CardView, card: Card): string | null {
  if (card.id !== 'brace' && card.id !== 'brace-for-impact') return null;
  const subject = subjectIn(view);
  if (subject?.do !== 'harm') return null;
  const { attack } = subject;
  return `With it, expect ${harmOf(view, { ...attack, armour: attack.armour + card.amount })}.`;
}

/** What a chosen card does, with the odds that it would leave if it has no forecast to give them. */
export function effectOf(view: CardView, card: Card): string {
  return [textOf(card), bracedBy(view, card)].filter(Boolean).join(' ');
}
