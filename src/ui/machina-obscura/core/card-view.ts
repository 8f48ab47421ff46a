// What the screens on foot and in vessels both read from a view.
import type { Test } from '../../../rules/machina-obscura/core/attack.ts';
import type { CardField, Fighter } from '../../../rules/machina-obscura/core/card-play.ts';
import type { View } from '../../../rules/match/table.ts';
import type { Name } from '../../battle/log.tsx';
import { signed } from '../../format.ts';
import { seatOf } from '../../hud/seats.ts';

type Known = Pick<Fighter, 'id' | 'name' | 'side' | 'vitality'>;

export interface CardView extends View, CardField<unknown> {
  readonly unseen?: readonly Known[];
}

export const CARD_VERBS = {
  turned: 'turns over',
  sprung: 'springs',
  played: 'plays',
  answered: 'answers with',
} as const;

export function fighterOf({ figures, unseen = [] }: CardView, id: string): Known {
  return [...figures, ...unseen].find((fighter) => fighter.id === id)!;
}

export function nameOf(view: CardView, id: string): Name {
  const { name, side } = fighterOf(view, id);
  return { name, seat: seatOf(view, side) };
}

/** As in "Ranged attack 8, Talent +5, Cover −3". */
export function sumOf({ parts }: Test): string {
  return parts.map(({ name, value }, i) => `${name} ${i === 0 ? value : signed(value)}`).join(', ');
}
