// Where a figure may stand.
import { type Board, onBoard, terrainAt } from './board.ts';
import { sameSquare, type Square, squareName } from './square.ts';

interface Placed {
  readonly name: string;
  readonly at: Square;
}

/** Why no move can end on the square, whoever is there. */
export function groundRefusal(board: Board, square: Square): string | null {
  if (!onBoard(board, square)) return 'That square is off the map.';
  const { cost, name } = terrainAt(board, square);
  return cost === 0 ? `Nobody can stand there: ${name}.` : null;
}

/** The same for a scenario, whose faults name the square. */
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
