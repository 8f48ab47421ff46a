// Carrying a piece over the stage with the pointer. It knows nothing of what a piece is.
import type { StageInput } from '../../../game/stage.ts';
import type { Square } from '../../../rules/board/square.ts';

export interface Carrier<Piece> {
  /** The piece that a drag from this square takes up, and where it is. With null, the drag pans. */
  lift(square: Square): { readonly piece: Piece; readonly at: Square } | null;
  /** `to` keeps the offset at which the piece was taken, so that a long one does not jump. */
  carry(piece: Piece, to: Square): void;
  drop(piece: Piece): void;
}

/** The given input, with dragging added. */
export function withDragging<Piece>(input: StageInput, carrier: Carrier<Piece>): StageInput {
  let carried: { piece: Piece; offset: Square } | null = null;
  return {
    ...input,
    grab(square) {
      const lifted = carrier.lift(square);
      carried = lifted && { piece: lifted.piece, offset: { x: lifted.at.x - square.x, y: lifted.at.y - square.y } };
      return carried !== null;
    },
    hover(square) {
      if (!carried) input.hover(square);
      else if (square) carrier.carry(carried.piece, { x: square.x + carried.offset.x, y: square.y + carried.offset.y });
    },
    drop() {
      if (carried) carrier.drop(carried.piece);
      carried = null;
    },
  };
}
