import type { Point } from '../rules/board/square.ts';
import type { Place } from '../sandbox/scene.ts';
import type { Draft, DraftFigure } from './draft.ts';
import { placeAt, pointOf } from './field.ts';
import { isAt } from './figure-at.ts';
import { type Path, put, type Setting } from './paths.ts';

/** Something in one draft that can be selected. Its methods give changed copies of that draft. */
export interface Piece {
  /** Its path in the file, with dots. A handle's is its owner's, `#`, and a name. */
  readonly key: string;
  readonly path: Path;
  readonly name: string;
  /** Null for an objective that has no place. */
  readonly at: Point | null;
  readonly figure?: DraftFigure;
  readonly outline?: readonly Point[];
  /** It is so large that a drag which starts on it pans, unless it is selected. */
  readonly vast?: boolean;
  /** The key that it has once it has been moved, if another. */
  readonly becomes?: string;
  covers(point: Point): boolean;
  moved(to: Point): Draft;
  /** Throws an InputError if it must stay. */
  removed(): Draft;
  /** By steps of heading, clockwise. */
  turned?(steps: number): Draft;
  settings?(): Setting[];
  /** The corners that reshape it. */
  handles?(): Piece[];
}

/** One that stands in one place, which the file has at `path` and then `slot`. */
export function spotPiece(draft: Draft, path: Path, slot: Path, place: Place, name: string): Piece {
  return {
    key: path.join('.'),
    path,
    name,
    at: pointOf(draft, place),
    covers: (point) => isAt(draft, place, point),
    moved: (to) => put(draft, [...path, ...slot], placeAt(draft, to)),
    removed: () => put(draft, path, undefined),
  };
}
