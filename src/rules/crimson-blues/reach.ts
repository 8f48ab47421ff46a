// Where a figure can go, as far as its side knows.
import { type Flood, floodFrom, routeOut } from '../board/flood.ts';
import { withDoorsOpened } from '../board/grid-map.ts';
import { onBoard, terrainAt } from '../board/board.ts';
import { sameSquare, type Square } from '../board/square.ts';
import { doorsAlong, type Stride } from '../board/steps.ts';
import { Memo, perObject } from '../memo.ts';
import { boardFor, type Field, occupantOf, standingEnemies } from './field.ts';
import { type Figure, type Status, withStatuses } from './figure.ts';

export const LOST_BY_MOVING: readonly Status[] = ['cover', 'fixed', 'overwatch'];

/** board/occupied: a standing enemy blocks its square, and nobody walks onto a mine that they know of. */
export function obstaclesFor(field: Field, { side }: Figure): Square[] {
  return [
    ...standingEnemies(field, side).filter((enemy) => enemy.knownTo.includes(side)),
    ...field.mines.filter((mine) => mine.side !== side && mine.knownTo.includes(side)),
  ].map(({ at }) => at);
}

const floods = perObject((_: Field) => new Memo<string, Flood>(16));

/** Remembered for each field, so ask it only of views, which never change. */
export function reachOf(field: Field, figure: Figure, budget: number): Flood {
  return floods(field).get(`${figure.side} ${figure.at.x} ${figure.at.y} ${budget}`, () =>
    floodFrom(boardFor(field), figure.at, { budget, blocked: obstaclesFor(field, figure) }),
  );
}

/** The squares of a flood on which a move may end. */
export function stoppingPlaces(field: Field, flood: Pick<Flood, 'squares'>): Stride[] {
  return flood.squares.filter((square) => square.cost > 0 && !occupantOf(field, square));
}

export function routeWithin(field: Field, figure: Figure, budget: number, to: Square): Square[] {
  return routeOut(boardFor(field), reachOf(field, figure, budget), to);
}

/** Why no move can end on a square, however long it is. */
export function destinationRefusal(field: Field, figure: Figure, to: Square): string | null {
  const board = boardFor(field);
  if (!onBoard(board, to)) return 'That square is off the map.';
  if (terrainAt(board, to).cost === 0) return `Nobody can stand there: ${terrainAt(board, to).name}.`;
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
