// Between the rules' hundredths and steps, and the stage's fractional squares and radians.
import type { Pose as StagePose } from '../../game/stage.ts';
import type { Point, Square } from '../../rules/board/square.ts';
import { isStanding } from '../../rules/machina-obscura/core/card-play.ts';
import type { Pose, Vessel, VesselView } from '../../rules/machina-vessels/field.ts';
import { halfBeam, keelOf, type Placed } from '../../rules/machina-vessels/hulls.ts';
import { LENGTH } from '../../rules/open-field/chart.ts';
import { gapToLine, HEADINGS, span } from '../../rules/open-field/geometry.ts';

/** How far beside a hull the pointer still counts as on it. */
const SLACK = LENGTH / 2;

export function squareOf({ x, y }: Point): Square {
  return { x: x / LENGTH - 0.5, y: y / LENGTH - 0.5 };
}

export function pointOf({ x, y }: Square): Point {
  return { x: (x + 0.5) * LENGTH, y: (y + 0.5) * LENGTH };
}

export function staged({ at, heading }: Pose): StagePose {
  return { at: squareOf(at), heading: (heading * 2 * Math.PI) / HEADINGS };
}

export function isOn(hull: Placed, square: Square): boolean {
  return gapToLine(pointOf(square), ...keelOf(hull.design, hull)) <= halfBeam(hull.design) + SLACK;
}

/** Where hulls on different levels overlap: an enemy before a friend, then the one whose centre is nearest. */
export function vesselAt(view: VesselView, square: Square | null): Vessel | undefined {
  if (!square) return undefined;
  const isOwn = ({ side }: Vessel): number => Number(side === view.side);
  return view.figures
    .filter((vessel) => isStanding(vessel) && isOn(vessel, square))
    .toSorted((a, b) => isOwn(a) - isOwn(b) || span(a.at, pointOf(square)) - span(b.at, pointOf(square)))[0];
}

/** Hundredths as ruler lengths, as in "4.5". */
export function inLengths(hundredths: number): string {
  return `${Number((Math.abs(hundredths) / LENGTH).toFixed(1))}`;
}
