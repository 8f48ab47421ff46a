import { type Area, squaresOf } from '../../../rules/board/square.ts';
import type { Chart, Obstacle } from '../../../rules/open-field/chart.ts';
import { SQ } from '../brush.ts';
import { type Random, seededAt } from '../noise.ts';
import { grown, overlaps } from '../scenery/site.ts';
import { type Shape, shapeOf } from './shapes.ts';

/** The part of a chart being painted, and what is near enough to show in it. */
export interface Survey {
  readonly chart: Chart;
  /** In whole ruler lengths. */
  readonly area: Area;
  readonly patches: readonly Shape[];
  readonly islands: readonly Shape[];
  readonly rocks: readonly Shape[];
  readonly buildings: readonly Shape[];
}

/** Nothing changes the picture from further away than this: a field gives way to a pond at its far corner. */
export const INFLUENCE = 10;

export function wholeArea([x, y, width, height]: Area): Area {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return [left, top, Math.ceil(x + width) - left, Math.ceil(y + height) - top];
}

export function within(shapes: readonly Shape[], area: Area, margin: number): Shape[] {
  return shapes.filter(({ bounds }) => overlaps(bounds, grown(area, margin)));
}

export function surveyChart(chart: Chart, wanted: Area): Survey {
  const area = wholeArea(wanted);
  const obstacles = (kind: Obstacle['kind']): Shape[] =>
    within(
      chart.obstacles.filter((each) => each.kind === kind).map(({ outline }) => shapeOf(outline)),
      area,
      INFLUENCE,
    );
  return {
    chart,
    area,
    patches: within(chart.patches.map(shapeOf), area, INFLUENCE),
    islands: obstacles('island'),
    rocks: obstacles('rock'),
    buildings: obstacles('building'),
  };
}

/** Visits points that belong to the place and not to the area, so that neighbouring areas agree. */
export function scatter(
  area: Area,
  salt: number,
  each: number,
  visit: (x: number, y: number, random: Random) => void,
): void {
  for (const { x, y } of squaresOf(wholeArea(area))) {
    for (let i = 0; i < each; i++) {
      const random = seededAt(x, y, salt * 16 + i);
      visit((x + random()) * SQ, (y + random()) * SQ, random);
    }
  }
}

export function chanceOf({ centre: [x, y] }: Shape): Random {
  return seededAt(Math.round(x), Math.round(y));
}
