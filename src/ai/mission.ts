// What the objectives ask of one figure, in any system that plays on squares.
import { type Board, squareAt, squaresAround, terrainAt } from '../rules/board/board.ts';
import { distance, type Square, squaresOf } from '../rules/board/square.ts';
import { DiceCup, seededRng } from '../rules/dice/dice-cup.ts';
import type { ObjectiveOf, Piece } from '../rules/match/objectives.ts';
import type { Objective } from '../rules/match/scenario.ts';
import type { View } from '../rules/match/table.ts';

export type Mission =
  | { readonly kind: 'hold'; readonly goals: readonly Square[]; readonly zone: ObjectiveOf<'hold'> }
  | { readonly kind: 'exit' | 'defeat' | 'hunt' | 'search'; readonly goals: readonly Square[] };

/** A search keeps its heading this long, so that it gets somewhere without needing a memory. */
const ROUNDS_PER_SEARCH = 3;

export function objectivesOf(view: View, side: string): readonly Objective[] {
  return view.sides.find(({ id }) => id === side)?.objectives ?? [];
}

function placesOf(pieces: readonly Piece[]): Square[] {
  return pieces.flatMap(({ at, standing }) => (standing && at ? [at] : []));
}

function missionFrom(objective: Objective, board: Board, pieces: readonly Piece[], id: string): Mission | null {
  const open = (square: Square): boolean => terrainAt(board, square).cost > 0;
  switch (objective.type) {
    case 'hold': {
      const { at, radius } = objective;
      const goals = squaresAround(board, at, radius).filter((square) => distance(at, square) <= radius && open(square));
      return { kind: 'hold', goals, zone: objective };
    }
    case 'hack':
      // Like an exit, it is a place to get to.
      return { kind: 'exit', goals: squaresAround(board, objective.at, 1).filter(open) };
    case 'exit':
      return (objective.figure ?? id) === id ? { kind: 'exit', goals: squaresOf(objective.area).filter(open) } : null;
    case 'defeat':
      return { kind: 'defeat', goals: placesOf(pieces.filter((piece) => piece.id === objective.figure)) };
    case 'protect':
    case 'survive':
      return null;
  }
}

function firstMission(goals: readonly Objective[], board: Board, pieces: readonly Piece[], id: string): Mission | null {
  return goals.map((goal) => missionFrom(goal, board, pieces, id)).find((mission) => mission?.goals.length) ?? null;
}

/** The place to which the side's own objectives send the figure, if they name one. */
export function ownMission(view: View, board: Board, pieces: readonly Piece[], { id, side }: Piece): Mission | null {
  return firstMission(objectivesOf(view, side), board, pieces, id);
}

/** Ground on which another side would score unless it is contested. */
export function spoilingMission(view: View, board: Board, pieces: readonly Piece[], piece: Piece): Mission | null {
  const zones = view.sides
    .filter(({ id, out }) => id !== piece.side && !out)
    .flatMap(({ objectives }) => objectives.filter(({ type }) => type === 'hold'));
  return firstMission(zones, board, pieces, piece.id);
}

/** Towards the known enemies; with none known, to where an ally is bound, or else to somewhere new every few rounds. */
export function huntingMission(view: View, board: Board, pieces: readonly Piece[], { side }: Piece): Mission {
  const enemies = placesOf(pieces.filter((piece) => piece.side !== side));
  if (enemies.length > 0) return { kind: 'hunt', goals: enemies };
  const exit = objectivesOf(view, side).find((objective) => objective.type === 'exit');
  if (exit) return { kind: 'search', goals: squaresOf(exit.area) };
  const open = board.terrain.flatMap(({ cost }, index) => (cost > 0 ? [index] : []));
  const heading = new DiceCup(seededRng(`${side} ${Math.floor(view.round / ROUNDS_PER_SEARCH)}`)).pick(open);
  return { kind: 'search', goals: [squareAt(board, heading)] };
}
