// A side may concede in the middle of a command. What it had under way, or what was aimed at it, then comes to nothing.
import { type CoreTask, subjectOf } from './core/agenda.ts';
import { type Field, figureById, type FootTask, isStanding } from './field.ts';

export function hasLapsed(field: Field, task: CoreTask | FootTask): boolean {
  const anyOut = (...ids: (string | null | undefined)[]): boolean =>
    ids.some((id) => id && !isStanding(figureById(field, id)!));
  switch (task.do) {
    case 'moment':
      return hasLapsed(field, subjectOf(field.agenda)!);
    case 'card':
      return field.sides.some(({ id, out }) => id === task.side && out) || anyOut(task.figure, task.target);
    case 'walk':
      return anyOut(task.figure);
    case 'aim':
      return anyOut(task.attacker, task.target);
    case 'attack':
    case 'missed':
    case 'defend':
    case 'harm':
      return anyOut(task.attack.attacker, task.attack.target);
    case 'place':
    case 'lay-cards':
    case 'order':
      return false;
  }
}
