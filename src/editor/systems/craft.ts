// What a rule system brings to the editor. Its roster and its empty fields come from its sandbox kit.
import type { Point, Square } from '../../rules/board/square.ts';
import type { FieldSize } from '../../rules/match/scenario-faults.ts';
import type { Place, Values } from '../../sandbox/scene.ts';
import type { Draft, DraftFigure } from '../draft.ts';
import type { Path, Setting } from '../paths.ts';
import type { Piece } from '../piece.ts';
import type { Tool } from '../tool.ts';

/** Where a figure can get to. On a chart, squares are whole lengths. */
export interface Range {
  has(square: Square): boolean;
  /** Whether it can come to grips with a figure that stays at that place. */
  meets(place: Point): boolean;
}

export interface Craft {
  readonly field: 'map' | 'chart';
  /** Those that only this system has. */
  readonly tools: readonly Tool[];
  /** Null for a figure that cannot be where it is. */
  ranges(draft: Draft): (figure: DraftFigure) => Range | null;
  pieces?(draft: Draft): Piece[];
  settings?(draft: Draft): Setting[];
  figureSettings?(draft: Draft, path: Path, figure: DraftFigure, seat: number): Setting[];
  /** For figures that have a heading: that of a new one, and one turned by so many steps. */
  facingIn?(field: FieldSize, at: Place): Values;
  turned?(this: void, figure: DraftFigure, steps: number): DraftFigure;
}
