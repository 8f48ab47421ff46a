import type { TableEvent } from '../../rules/match/referee.ts';
import type { View } from '../../rules/match/table.ts';
import type { LogEntry, Phrase } from '../battle/log.tsx';
import { counted } from '../format.ts';
import { seatOf } from './seats.ts';

function wordsFor(event: TableEvent, view: Pick<View, 'sides'>): Phrase {
  if (event.type !== 'score') return [event.type === 'outcome' ? event.outcome.reason : event.reason];
  const seat = seatOf(view, event.side);
  const { name, objectives } = view.sides[seat]!;
  const deed = objectives.some(({ type }) => type === 'hack') ? 'gets further in' : 'holds the zone';
  return [{ name, seat }, ` ${deed}: ${counted(event.score, 'point')}`];
}

/** What the referee has found, in any system. */
export function tableEntry(event: TableEvent, view: Pick<View, 'sides'>): LogEntry {
  return { weight: 'major', text: wordsFor(event, view), rule: event.rule };
}
