import type { Square } from '../board/square.ts';
import type { Piece } from './objectives.ts';
import type { SideId } from './table.ts';

/** What a figure has in any system that plays on squares. */
export interface Figure {
  readonly id: string;
  readonly name: string;
  readonly side: SideId;
  at: Square;
}

export interface Company<F extends Figure> {
  readonly figures: readonly F[];
}

export function figureById<F extends Figure>({ figures }: Company<F>, id: string | null | undefined): F | undefined {
  return figures.find((figure) => figure.id === id);
}

export function pieceOf({ id, name, side, at }: Figure, standing: boolean): Piece {
  return { id, name, side, at, standing };
}

/** A copy of a field whose figures can be assigned to. */
export function ownCopy<Field extends Company<Figure>>(field: Field): Field {
  return { ...field, figures: field.figures.map((figure) => ({ ...figure })) };
}

/** A copy of the field in which one figure differs. */
export function withFigure<Field extends Company<Figure>>(field: Field, figure: Field['figures'][number]): Field {
  return { ...field, figures: field.figures.map((other) => (other.id === figure.id ? figure : other)) };
}
