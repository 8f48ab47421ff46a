// What a computer player says of its own play, and who may hear it.
import type { Comment } from '../ai/explain/explain.ts';
import { LONGEST_REMARK, type RecordedStep, type Remark } from '../formats/record.ts';
import { viewFor } from '../rules/engine.ts';
import type { GameEvent, SideId, State } from '../rules/match/table.ts';
import { systemById } from '../rules/systems.ts';
import type { Taken } from './taking.ts';

/** A remark among a step's events, so that it reaches its hearers as they do. No rule system knows it. */
export interface RemarkEvent extends GameEvent {
  readonly type: 'remark';
  readonly side: SideId;
  readonly figure?: string;
  readonly text: string;
}

export function isRemark(event: GameEvent): event is RemarkEvent {
  return event.type === 'remark' && 'text' in event && typeof event.text === 'string';
}

export function toldIn({
  side,
  remark,
  events,
}: Pick<RecordedStep, 'side' | 'remark' | 'events'>): readonly GameEvent[] {
  if (!remark || side === null) return events;
  const { to, ...said } = remark;
  const event: RemarkEvent = { type: 'remark', rule: '', side, ...said, secret: { to } };
  return [event, ...events];
}

/** Another side hears only of figures that it knows the places of, both before the command and after it. */
function hearers({ figure, about }: Comment, before: State, { side, state }: Taken): SideId[] {
  const knowsAll = (when: State, hearer: SideId): boolean => {
    const pieces = systemById(when.system).pieces(viewFor(when, hearer));
    return pieces.every(({ id, at }) => at !== null || (id !== figure && !about.includes(id)));
  };
  const hears = (id: SideId): boolean => id === side || (knowsAll(before, id) && knowsAll(state, id));
  return state.sides.map(({ id }) => id).filter(hears);
}

/** Lets a figure speak once of each plan in a round. */
export class Remarks {
  private readonly said = new Set<string>();
  private round = 0;

  /** After an undo, it has all to be said again. */
  forget(): void {
    this.said.clear();
  }

  on(comment: Comment, before: State, taken: Taken): Remark | undefined {
    if (before.round !== this.round) this.forget();
    this.round = before.round;
    const { figure, topic, text } = comment;
    const key = (hearer: SideId, subject: string): string => JSON.stringify([hearer, taken.side, figure, subject]);
    const isNews = (hearer: SideId): boolean => !this.said.has(key(hearer, topic));
    const to = hearers(comment, before, taken).filter(isNews);
    // Mere ground gained is not worth a line after any other.
    for (const hearer of to) this.said.add(key(hearer, topic)).add(key(hearer, 'ground'));
    return to.length > 0 ? { ...(figure !== null && { figure }), text: text.slice(0, LONGEST_REMARK), to } : undefined;
  }
}
