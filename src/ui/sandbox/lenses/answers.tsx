import type { JSX } from 'preact';
import type { CardField } from '../../../rules/machina-obscura/core/card-play.ts';
import { textOf } from '../../../rules/machina-obscura/core/card.ts';
import { subjectIn } from '../../../rules/machina-obscura/core/common-cards.ts';
import type { Command } from '../../../rules/match/table.ts';
import { Choices } from '../parts/choices.tsx';

interface Props<C extends Command> {
  readonly view: CardField<unknown>;
  readonly options: readonly C[];
  readonly onPick: (command: C) => void;
}

/** A moment to answer with a card, on foot or in vessels. */
export function Answers<C extends Command>({ view, options, onPick }: Props<C>): JSX.Element {
  const subject = subjectIn(view);
  const offers = options.map((command, i) => {
    const card = view.cards.kinds[String(command.card)];
    return { label: card?.name ?? 'Pass', note: card && textOf(card), usual: i === 0, onPick: () => onPick(command) };
  });
  const question =
    subject?.do === 'missed'
      ? 'A miss. Does the attacker answer with a card?'
      : 'A hit. Does the target answer with a card?';
  return <Choices question={question} offers={offers} />;
}
