// Where a figure can go, as far as its side knows.
import { type Flood, floodFrom, routeOut } from '../board/flood.ts';
import { withDoorsOpened } from '../board/grid-map.ts';
import { type Board, indexOf } from '../board/board.ts';
import { groundRefusal } from '../board/placement.ts';
import { sameSquare, type Square } from '../board/square.ts';
import { doorsAlong, type Stride } from '../board/steps.ts';
import { Memo, perObject } from '../memo.ts';
import { boardFor, type Field, occupantOf, standingEnemies, takesUpRoom } from './field.ts';
import { type Figure, type Status, withStatuses } from './figure.ts';

export const LOST_BY_MOVING: readonly Status[] = ['cover', 'fixed', 'overwatch'];

/** board/occupied: a standing enemy blocks its square, and nobody walks onto a mine that they know of. */
export function obstaclesFor(field: Field, { side }: Figure): Square[] {
  const obstacles: Square[] = [];
  for (const enemy of standingEnemies(field, side)) if (enemy.knownTo.includes(side)) obstacles.push(enemy.at);
  for (const mine of field.mines) if (mine.side !== side && mine.knownTo.includes(side)) obstacles.push(mine.at);
  return obstacles;
}

/** The last few, so that listing a move, checking it and walking it share one flood. */
const floods = perObject((_: Board) => new Memo<string, Flood>(16));

export function reachOf(field: Field, figure: Figure, budget: number): Flood {
  const board = boardFor(field);
  const { at } = figure;
  const blocked = obstaclesFor(field, figure).filter(({ x, y }) => Math.abs(x - at.x) + Math.abs(y - at.y) <= budget);
  const key = blocked.reduce((text, square) => `${text} ${indexOf(board, square)}`, `${budget} ${indexOf(board, at)}`);
  return floods(board).get(key, () => floodFrom(board, at, { budget, blocked }));
}

/** The squares of a flood on which a move may end. */
export function stoppingPlaces(field: Field, flood: Flood): Stride[] {
  const taken = field.figures.filter(takesUpRoom).map(({ at }) => at);
  return flood.squares.filter((square) => square.cost > 0 && !taken.some((at) => sameSquare(at, square)));
}

export function routeWithin(field: Field, figure: Figure, budget: number, to: Square): Square[] {
  return routeOut(boardFor(field), reachOf(field, figure, budget), to);
}

/** Why no move can end on a square, however long it is. */
export function destinationRefusal(field: Field, figure: Figure, to: Square): string | null {
  const ground = groundRefusal(boardFor(field), to);
  if (ground) return ground;
  const occupant = occupantOf(field, to);
  if (occupant) return `${occupant.name} is ${occupant.id === figure.id ? 'already ' : ''}there.`;
  return obstaclesFor(field, figure).some((mine) => sameSquare(mine, to)) ? 'There is a mine there.' : null;
}

/** The figure as it would stand once it had walked to a square. */
export function movedTo(figure: Figure, at: Square): Figure {
  const moved = withStatuses(
    figure,
    figure.statuses.filter((status) => !LOST_BY_MOVING.includes(status)),
  );
  moved.at = at;
  return moved;
}

/** The field as it would be once the figure had walked the path unhindered. */
export function afterWalking<F extends Field>(field: F, figure: Figure, path: readonly Square[]): F {
  const end = path.at(-1);
  if (!end) return field;
  const doors = doorsAlong(boardFor(field), figure.at, path);
  return {
    ...field,
    changes: withDoorsOpened(field.changes, doors),
    figures: field.figures.map((other) => (other.id === figure.id ? movedTo(figure, end) : other)),
  };
}
