import { type Flood, floodTowards } from '../../rules/board/flood.ts';
import { sameSquare, type Square } from '../../rules/board/square.ts';
import { boardFor, type Field } from '../../rules/crimson-blues/field.ts';
import type { Figure } from '../../rules/crimson-blues/figure.ts';
import { obstaclesFor } from '../../rules/crimson-blues/reach.ts';

/** The way to the goals round known enemies and mines; if those bar every way, the way up to them. */
export function wayTo(field: Field, figure: Figure, goals: readonly Square[]): Flood {
  const board = boardFor(field);
  const blocked = obstaclesFor(field, figure).filter((square) => !goals.some((goal) => sameSquare(goal, square)));
  const around = floodTowards(board, goals, blocked);
  return around.costAt(figure.at) < Infinity ? around : floodTowards(board, goals);
}
