// What is still to be done of a command that an answer may interrupt. It is plain data, first task first.
import type { Square } from '../../board/square.ts';
import type { SideId } from '../../match/table.ts';
import type { Attack } from './attack.ts';

/** A card on its way to taking effect. */
export interface CardUse {
  readonly card: string;
  readonly side: SideId;
  /** Whom it is played for; null for one that concerns the whole side. */
  readonly figure: string | null;
  readonly target?: string;
  readonly at?: Square;
}

export type CoreTask =
  /** The side chooses what to lay face down. */
  | { readonly do: 'place'; readonly side: SideId }
  /** The side may answer the first task after this that is not a moment. */
  | { readonly do: 'moment'; readonly side: SideId }
  | ({ readonly do: 'card' } & CardUse)
  | { readonly do: 'attack'; readonly attack: Attack; readonly direct: boolean; readonly again: boolean }
  | { readonly do: 'missed'; readonly attack: Attack }
  | { readonly do: 'defend'; readonly attack: Attack; readonly again?: true }
  | { readonly do: 'harm'; readonly attack: Attack }
  | { readonly do: 'lay-cards' }
  | { readonly do: 'order' };

export type TaskOf<Name extends CoreTask['do']> = Extract<CoreTask, { do: Name }>;

/** What a moment is about. */
export type Subject = TaskOf<'card' | 'missed' | 'harm'>;

export function subjectOf(agenda: readonly { readonly do: string }[]): Subject | null {
  const task = agenda.find((candidate) => candidate.do !== 'moment');
  return task && ['card', 'missed', 'harm'].includes(task.do) ? (task as Subject) : null;
}
