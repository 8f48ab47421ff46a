// Where a scenario may put things.
import { type Board, onBoard, terrainAt } from './board.ts';
import { sameSquare, type Square, squareName } from './square.ts';

interface Placed {
  readonly name: string;
  readonly at: Square;
}

export function groundFault(board: Board, square: Square): string | false {
  if (!onBoard(board, square)) return `${squareName(square)} is outside the ${board.width} × ${board.height} map`;
  const { cost, name } = terrainAt(board, square);
  return cost === 0 && `nobody can stand on ${squareName(square)} (${name})`;
}

/** Of two figures on one square, the later in `everyone` is at fault. */
export function startFault(board: Board, figure: Placed, everyone: readonly Placed[]): string | false {
  const first = everyone.find(({ at }) => sameSquare(at, figure.at))!;
  return (
    groundFault(board, figure.at) || (first !== figure && `${first.name} already stands on ${squareName(figure.at)}`)
  );
}
