// board/objectives: scoring, and who has won.
import { distance, inArea, type Square } from '../board/square.ts';
import type { Objective } from './scenario.ts';
import type { Outcome, Side, SideId, Table } from './table.ts';

/** A figure, as far as objectives care. */
export interface Piece {
  readonly id: string;
  readonly name: string;
  readonly side: SideId;
  /** Null if whoever asks does not know. */
  readonly at: Square | null;
  readonly standing: boolean;
}

export type ObjectiveOf<Type extends Objective['type']> = Extract<Objective, { type: Type }>;

/** Whether some side must protect the figure, defeat it or get it out. */
export function isNamedByObjective({ sides }: Pick<Table, 'sides'>, figure: string): boolean {
  return sides.some(({ objectives }) => objectives.some((goal) => 'figure' in goal && goal.figure === figure));
}

export function holders(pieces: readonly Piece[], zone: ObjectiveOf<'hold'>, side: SideId): number {
  return pieces.filter(
    (piece) => piece.side === side && piece.standing && piece.at && distance(piece.at, zone.at) <= zone.radius,
  ).length;
}

export function arrivals(pieces: readonly Piece[], exit: ObjectiveOf<'exit'>, side: SideId): Piece[] {
  return pieces.filter(
    (piece) =>
      piece.side === side &&
      piece.standing &&
      piece.at &&
      inArea(piece.at, exit.area) &&
      (exit.figure ?? piece.id) === piece.id,
  );
}

/** The sides that score as a round ends: each has more standing figures in its zone than any other side. */
export function scoringSides(table: Table, pieces: readonly Piece[]): Side[] {
  return table.sides.filter((side) =>
    side.objectives.some(
      (zone) =>
        zone.type === 'hold' &&
        table.sides.every(
          (other) => other === side || holders(pieces, zone, side.id) > holders(pieces, zone, other.id),
        ),
    ),
  );
}

function fallen(pieces: readonly Piece[], id: string): Piece | undefined {
  return pieces.find((piece) => piece.id === id && !piece.standing);
}

/** Why a side is out of the battle, or null while it is in. */
export function whyOut(side: Side, pieces: readonly Piece[]): string | null {
  for (const goal of side.objectives) {
    const lost = goal.type === 'protect' && fallen(pieces, goal.figure);
    if (lost) return `${side.name} lost ${lost.name}.`;
  }
  return pieces.some((piece) => piece.side === side.id && piece.standing)
    ? null
    : `${side.name} had nobody left standing.`;
}

function achievement(side: Side, objective: Objective, pieces: readonly Piece[], roundsDone: number): string | null {
  switch (objective.type) {
    case 'hold':
      return side.score >= objective.points ? `${side.name} held the ground for ${objective.points} rounds.` : null;
    case 'hack':
      return side.score >= objective.points ? `${side.name} broke into the terminal.` : null;
    case 'exit': {
      const names = arrivals(pieces, objective, side.id).map(({ name }) => name);
      return names.length >= objective.count ? `${names.join(', ')} reached the exit.` : null;
    }
    case 'defeat': {
      const quarry = fallen(pieces, objective.figure);
      return quarry ? `${side.name} brought down ${quarry.name}.` : null;
    }
    case 'survive':
      return roundsDone >= objective.rounds ? `${side.name} held out for ${objective.rounds} rounds.` : null;
    case 'protect':
      return null;
  }
}

/** The outcome, if the battle is over. `roundEnded` says whether the table's round has been played out. */
export function judge(table: Table, pieces: readonly Piece[], roundEnded: boolean): Outcome | null {
  const roundsDone = roundEnded ? table.round : table.round - 1;
  const inPlay = table.sides.filter((side) => !side.out && !whyOut(side, pieces));
  const wins: { winner: SideId; reason: string }[] = [];
  for (const side of inPlay) {
    const reason = side.objectives.map((objective) => achievement(side, objective, pieces, roundsDone)).find(Boolean);
    if (reason) wins.push({ winner: side.id, reason });
  }
  if (wins.length > 0) {
    const reason = wins.map((win) => win.reason).join(' ');
    return { winner: wins.length === 1 ? wins[0]!.winner : null, reason, cause: 'objective' };
  }
  if (inPlay.length <= 1) {
    const reason = table.sides.flatMap((side) => (side.out ? [] : (whyOut(side, pieces) ?? []))).join(' ');
    return { winner: inPlay[0]?.id ?? null, reason, cause: 'last-side' };
  }
  if (roundsDone < table.roundLimit.rounds) return null;
  const winner = inPlay.find((side) => side.id === table.roundLimit.winner)?.id ?? null;
  return { winner, reason: `The limit of ${table.roundLimit.rounds} rounds was reached.`, cause: 'round-limit' };
}

/** The outcome of a concession, or null if two or more sides fight on. */
export function judgeConcession(table: Table, side: Side): Outcome | null {
  const others = table.sides.filter((other) => !other.out && other.id !== side.id);
  return others.length > 1
    ? null
    : { winner: others[0]?.id ?? null, reason: `${side.name} conceded.`, cause: 'concession' };
}
