// What the log and the animations both say.
import type { Weapon } from '../../../rules/machina-obscura/content.ts';
import { figureById, type MachinaView } from '../../../rules/machina-obscura/field.ts';

export const CARD_VERBS = {
  turned: 'turns over',
  sprung: 'springs',
  played: 'plays',
  answered: 'answers with',
} as const;

export function weaponOf(view: MachinaView, holder: string, id: string): Weapon {
  return figureById(view, holder)!.arms.find(({ weapon }) => weapon.id === id)!.weapon;
}
