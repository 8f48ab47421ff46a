// The two choices that are the same on foot and in vessels: what to lay face down, and whether to answer.
import { z } from 'zod';
import { command } from '../../match/command-schemas.ts';
import type { SideId } from '../../match/table.ts';
import { type CoreTask, subjectOf } from './agenda.ts';
import { chanceOf } from './attack.ts';
import type { CardField, CardPlay } from './card-play.ts';
import { placingRefusal, waysToPlace } from './card-table.ts';
import { attackForecast, type MachinaForecast, NOTHING_AT_STAKE } from './forecast.ts';
import { choosePlacing } from './placing.ts';
import { cardCommands, cardRefusal, type Deck, showCard } from './using.ts';

export const CHOICE_SCHEMAS = [
  command('place', { cards: z.array(z.string()).max(20) }),
  command('answer', { card: z.string() }),
  command('pass', {}),
] as const;

export type Choice = z.output<(typeof CHOICE_SCHEMAS)[number]>;

export function isChoice(given: { type: string }): given is Choice {
  return given.type === 'place' || given.type === 'answer' || given.type === 'pass';
}

/** What kind of choice the battle waits for. */
export function phaseOf({ agenda }: CardField<unknown>): 'placing' | 'answering' | 'acting' {
  const [task] = agenda as CoreTask[];
  if (task?.do === 'place') return 'placing';
  return task?.do === 'moment' ? 'answering' : 'acting';
}

export const NOT_NOW = {
  placing: 'First lay your face-down cards, or none.',
  answering: 'First answer with a card, or pass.',
  acting: 'That is not asked for now.',
} as const;

/** While placing or answering. */
export function choicesOf<F extends CardField<unknown>>(deck: Deck<F>, field: F, side: SideId): Choice[] {
  if (phaseOf(field) === 'placing') return waysToPlace(field.cards, side).map((cards) => ({ type: 'place', cards }));
  return [{ type: 'pass' }, ...(cardCommands(deck, field, side, 'answer') as Choice[])];
}

export function choiceRefusal<F extends CardField<unknown>>(
  deck: Deck<F>,
  field: F,
  side: SideId,
  choice: Choice,
): string | null {
  const phase = phaseOf(field);
  if (phase !== (choice.type === 'place' ? 'placing' : 'answering')) return NOT_NOW[phase];
  if (choice.type === 'place') return placingRefusal(field.cards, side, choice.cards);
  return choice.type === 'answer' ? cardRefusal(deck, field, side, choice) : null;
}

/** Second Chance is the only choice that rolls. */
export function choiceForecast(field: CardField<unknown>, choice: Choice): MachinaForecast | null {
  const subject = subjectOf(field.agenda as CoreTask[]);
  if (choice.type !== 'answer' || choice.card !== 'second-chance' || !subject || subject.do === 'card') return null;
  const { attack } = subject;
  if (subject.do === 'missed')
    return attackForecast(
      attack,
      field.figures.find(({ id }) => id === attack.target)!,
    );
  return attack.defence && { ...NOTHING_AT_STAKE, chance: chanceOf(attack.defence), modifiers: attack.defence.parts };
}

export function makeChoice(play: CardPlay, side: SideId, choice: Choice): void {
  if (choice.type === 'place') return choosePlacing(play, side, choice.cards);
  play.takeTask();
  if (choice.type === 'answer') showCard(play, side, choice);
}
