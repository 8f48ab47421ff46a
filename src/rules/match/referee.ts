// board/objectives, applied. Each function changes the table that it is given, which must be a play's own copy.
import { judge, judgeConcession, type Piece, scoringSides, whyOut } from './objectives.ts';
import type { Outcome, Side, SideId, Table } from './table.ts';

const rule = 'board/objectives';

export type TableEvent = { readonly rule: typeof rule } & (
  | { readonly type: 'score'; readonly side: SideId; readonly score: number }
  /** It is out of a battle that others fight on. Its figures are for the rule system to take off. */
  | { readonly type: 'side-out'; readonly side: SideId; readonly reason: string }
  | { readonly type: 'outcome'; readonly outcome: Outcome }
);

function changeSide(table: Table, id: SideId, change: Partial<Side>): void {
  table.sides = table.sides.map((side) => (side.id === id ? { ...side, ...change } : side));
}

function finish(table: Table, outcome: Outcome): TableEvent {
  table.outcome = outcome;
  return { type: 'outcome', rule, outcome };
}

function withdraw(table: Table, side: SideId, reason: string): TableEvent {
  changeSide(table, side, { out: true });
  return { type: 'side-out', rule, side, reason };
}

export function scorePoint(table: Table, side: SideId): TableEvent {
  const score = table.sides.find(({ id }) => id === side)!.score + 1;
  changeSide(table, side, { score });
  return { type: 'score', rule, side, score };
}

export function scoreRound(table: Table, pieces: readonly Piece[]): TableEvent[] {
  return scoringSides(table, pieces).map(({ id }) => scorePoint(table, id));
}

/** Ends the battle if it is decided, and otherwise takes out any side that is beaten. */
export function settle(table: Table, pieces: readonly Piece[], roundEnded: boolean): TableEvent[] {
  if (table.outcome || (table.trial && !roundEnded)) return [];
  const outcome = judge(table, pieces, roundEnded);
  if (outcome) return [finish(table, outcome)];
  const events: TableEvent[] = [];
  for (const side of table.sides) {
    const reason = side.out ? null : whyOut(side, pieces);
    if (reason) events.push(withdraw(table, side.id, reason));
  }
  return events;
}

export function concede(table: Table, id: SideId): TableEvent[] {
  const side = table.sides.find((candidate) => candidate.id === id)!;
  const outcome = judgeConcession(table, side);
  return [outcome ? finish(table, outcome) : withdraw(table, id, `${side.name} conceded.`)];
}
