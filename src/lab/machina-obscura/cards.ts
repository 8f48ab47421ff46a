// What a battle's cards have done to a roll.
import { type CoreTask, subjectOf } from '../../rules/machina-obscura/core/agenda.ts';
import type { Attack } from '../../rules/machina-obscura/core/attack.ts';
import type { CardField } from '../../rules/machina-obscura/core/card-play.ts';

/** A card that is played on an attack is no longer waiting, so it is found among the parts of the rolls. */
export function counts({ cards }: CardField<unknown>, { roll, defence }: Attack, card: string): boolean {
  return [...roll.parts, ...(defence?.parts ?? [])].some(({ name }) => name === cards.kinds[card]?.name);
}

/** The attack that a Second Chance answers. */
export function attackAnswered({ agenda }: CardField<unknown>): Attack {
  return (subjectOf(agenda as CoreTask[]) as { attack: Attack }).attack;
}
