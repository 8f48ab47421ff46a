// Everything in a draft that can be selected.
import { WIDEST_LAMP } from '../rules/board/grid-map.ts';
import type { Point } from '../rules/board/square.ts';
import { perObject } from '../rules/memo.ts';
import { span } from '../rules/open-field/geometry.ts';
import { between, oneOf } from '../sandbox/traits.ts';
import { chartPieces } from './chart-pieces.ts';
import type { Draft, DraftFigure } from './draft.ts';
import { figureAt } from './figure-at.ts';
import { goalPiece } from './goals.ts';
import { append, put, type Setting, setting } from './paths.ts';
import { type Piece, spotPiece } from './piece.ts';
import { withoutFigure } from './sides.ts';
import { craftFor } from './systems/registry.ts';

function figurePiece(draft: Draft, figure: DraftFigure, seat: number, index: number): Piece {
  const craft = craftFor(draft.system);
  const path = ['sides', seat, 'figures', index];
  // A unit belongs to its side.
  const { unit: _, ...free } = figure;
  const side: Setting = {
    key: 'side',
    label: 'Side',
    input: oneOf(draft.sides.map(({ name }, other) => ({ id: String(other), name }))),
    value: String(seat),
    write: (other) => append(put(draft, path, undefined), ['sides', Number(other), 'figures'], free),
  };
  return {
    ...spotPiece(draft, path, ['at'], figure.at, figure.name),
    figure,
    covers: (point) => figureAt(draft, point) === figure,
    removed: () => withoutFigure(draft, seat, index),
    turned: craft.turned && ((steps) => put(draft, path, craft.turned!(figure, steps))),
    settings: () => [side, ...(craft.figureSettings?.(draft, path, figure, seat) ?? [])],
  };
}

function lampPieces(draft: Draft): Piece[] {
  return (draft.map?.lamps ?? []).map(({ at }, i) => ({
    ...spotPiece(draft, ['map', 'lamps', i], ['at'], at, 'Lamp'),
    settings: () => [setting(draft, ['map', 'lamps', i, 'radius'], 'Radius', between(1, WIDEST_LAMP), 1)],
  }));
}

/** Of those that cover a point, the first is the one that a click means. */
export const piecesOf = perObject((draft: Draft): Piece[] => [
  ...draft.sides.flatMap(({ figures }, seat) => figures.map((figure, i) => figurePiece(draft, figure, seat, i))),
  ...(craftFor(draft.system).pieces?.(draft) ?? []),
  ...lampPieces(draft),
  ...draft.sides.flatMap(({ objectives = [] }, seat) => objectives.map((_, i) => goalPiece(draft, seat, i))),
  ...(draft.chart ? chartPieces(draft) : []),
]);

/** The piece itself, or the one whose handle it is. */
export function ownerOf(draft: Draft, key: string | null): Piece | undefined {
  return piecesOf(draft).find((piece) => piece.key === key?.split('#')[0]);
}

export function pieceWith(draft: Draft, key: string | null): Piece | undefined {
  const owner = ownerOf(draft, key);
  return owner?.key === key ? owner : owner?.handles?.().find((handle) => handle.key === key);
}

/** The handles of what is selected come first. */
export function pieceAt(draft: Draft, point: Point, selected: string | null): Piece | undefined {
  const handles = (ownerOf(draft, selected)?.handles?.() ?? []).toSorted(
    (a, b) => span(a.at!, point) - span(b.at!, point),
  );
  return [...handles, ...piecesOf(draft)].find((piece) => piece.covers(point));
}
