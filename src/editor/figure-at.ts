import type { Point } from '../rules/board/square.ts';
import { span } from '../rules/open-field/geometry.ts';
import type { Place } from '../sandbox/scene.ts';
import type { Draft, DraftFigure } from './draft.ts';
import { pointOf, squareAt } from './field.ts';
import { figuresOf } from './sides.ts';

/** In ruler lengths: about half of a hull. */
const REACH_ON_A_CHART = 1.5;

export function isAt(draft: Draft, place: Place, point: Point): boolean {
  if (draft.chart) return span(pointOf(draft, place), point) <= REACH_ON_A_CHART;
  const { x, y } = squareAt(draft, point);
  return place[0] === x && place[1] === y;
}

export function figureAt(draft: Draft, point: Point): DraftFigure | undefined {
  const gap = ({ at }: DraftFigure): number => span(pointOf(draft, at), point);
  return figuresOf(draft)
    .filter(({ at }) => isAt(draft, at, point))
    .toSorted((a, b) => gap(a) - gap(b))[0];
}
