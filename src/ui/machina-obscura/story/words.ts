// What the log and the animations both say.
import type { Weapon } from '../../../rules/machina-obscura/content.ts';
import { figureById, type MachinaView } from '../../../rules/machina-obscura/field.ts';
import type { Test } from '../../../rules/machina-obscura/core/attack.ts';
import { signed } from '../../format.ts';

export const CARD_VERBS = {
  turned: 'turns over',
  sprung: 'springs',
  played: 'plays',
  answered: 'answers with',
} as const;

export function weaponOf(view: MachinaView, holder: string, id: string): Weapon {
  return figureById(view, holder)!.arms.find(({ weapon }) => weapon.id === id)!.weapon;
}

/** As in "Ranged attack 8, Talent +5, Cover −3". */
export function sumOf({ parts }: Test): string {
  return parts.map(({ name, value }, i) => `${name} ${i === 0 ? value : signed(value)}`).join(', ');
}
