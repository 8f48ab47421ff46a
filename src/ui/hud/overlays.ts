// Overlays that several systems need.
import type { FigureLook, Overlay, Tone } from '../../game/stage.ts';
import { type Board, indexOf, squaresAround, terrainAt } from '../../rules/board/board.ts';
import { distance, type Square, squaresOf } from '../../rules/board/square.ts';
import type { Stride } from '../../rules/board/steps.ts';
import type { Objective } from '../../rules/match/scenario.ts';
import type { View } from '../../rules/match/table.ts';

/** The switches on the board. */
export interface Lenses {
  readonly sight: boolean;
  readonly danger: boolean;
  readonly ranges: boolean;
}

export function distinct(board: Board, squares: readonly Square[]): Square[] {
  const listed = new Uint8Array(board.terrain.length);
  return squares.filter((square) => !listed[indexOf(board, square)] && (listed[indexOf(board, square)] = 1));
}

export function openGround(board: Board, squares: readonly Square[]): Square[] {
  return distinct(board, squares).filter((square) => terrainAt(board, square).cost > 0);
}

export function tagAbove(at: Square, text: string, tone: Tone, loud = false): Overlay {
  return { kind: 'tag', at: { x: at.x + 0.5, y: at.y - (loud ? 0.55 : 0.25) }, about: at, text, tone, loud };
}

export function reachRing(at: Square, name: string, reach: number, avoid: Square | null): Overlay {
  return {
    kind: 'rings',
    at,
    rings: [
      { radius: reach + 0.5, label: `${name}: reach ${reach}`, active: avoid !== null && distance(at, avoid) <= reach },
    ],
    avoid,
  };
}

export function routeOverlays(
  from: Square,
  steps: readonly Stride[],
  look: FigureLook,
  style: { dashed: boolean; priced: boolean; tone?: Tone },
): Overlay[] {
  const squares = steps.map(({ x, y, cost }) => ({ x, y, ...(style.priced && { label: `+${cost}` }) }));
  return [
    { kind: 'route', squares: [from, ...squares], tone: style.tone ?? 'move', dashed: style.dashed },
    { kind: 'ghost', at: steps.at(-1)!, look },
  ];
}

export interface Ground {
  readonly goal: Extract<Objective, { type: 'exit' | 'hold' }>;
  /** Null for a zone that several sides want. */
  readonly seat: number | null;
}

/** The ground that the objectives name. A shared zone is listed once. */
export function objectiveGround({ sides }: { sides: readonly { objectives: readonly Objective[] }[] }): Ground[] {
  return sides.flatMap((side, seat) =>
    side.objectives.flatMap((goal): Ground[] => {
      if (goal.type === 'exit') return [{ goal, seat }];
      if (goal.type !== 'hold') return [];
      const sharers = sides.filter(({ objectives }) =>
        objectives.some((other) => JSON.stringify(other) === JSON.stringify(goal)),
      );
      return sharers[0] === side ? [{ goal, seat: sharers.length > 1 ? null : seat }] : [];
    }),
  );
}

export function squaresOfGoal(board: Board, goal: Ground['goal']): Square[] {
  if (goal.type === 'exit') return squaresOf(goal.area);
  return squaresAround(board, goal.at, goal.radius).filter((square) => distance(square, goal.at) <= goal.radius);
}

/** That ground as squares, and the figures' squares for labels to keep off. */
export function objectiveOverlays(view: View, board: Board, occupied: readonly Square[]): Overlay[] {
  const zones = objectiveGround(view).map(({ goal, seat }): Overlay => {
    const squares = squaresOfGoal(board, goal);
    if (goal.type === 'exit') return { kind: 'zone', squares, seat, label: 'Exit' };
    const inside = (square: Square): boolean => distance(square, goal.at) <= goal.radius;
    // Once the fight is on, the label would only be in the way.
    return { kind: 'zone', squares, seat, label: occupied.some(inside) ? '' : 'Hold this zone' };
  });
  return [{ kind: 'crowd', squares: occupied }, ...zones];
}
