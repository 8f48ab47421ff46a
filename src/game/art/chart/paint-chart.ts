import type { Area } from '../../../rules/board/square.ts';
import type { Chart } from '../../../rules/open-field/chart.ts';
import { box, clipped, type Context, paint } from '../brush.ts';
import { inUnits } from '../scenery/site.ts';
import { paintBorder } from './border.ts';
import { paintBuilding, paintYard } from './buildings.ts';
import { paintFog } from './fog.ts';
import { paintIsland, paintRock } from './heights.ts';
import { paintLand } from './land.ts';
import { paintSea } from './sea.ts';
import { distanceToAny, isSquare, pathOf, type Shape, weathered } from './shapes.ts';
import { paintBank, paintBeach, paintQuays, paintSurf } from './shore.ts';
import { type Survey, surveyChart, within } from './survey.ts';

/** How far surf, yards and shadows spread from an outline, in ruler lengths. */
const SPREAD = 1.5;

function inView({ area }: Survey, shapes: readonly Shape[]): Shape[] {
  return within(shapes, area, SPREAD);
}

function isAtSea({ chart, patches }: Survey, { centre }: Shape): boolean {
  return distanceToAny(patches, ...centre) < 0 !== (chart.ground === 'water');
}

function shoreOf(patches: readonly Shape[]): Path2D {
  const shore = new Path2D();
  for (const patch of patches) shore.addPath(pathOf(weathered(patch, isSquare)));
  return shore;
}

function paintYards(c: Context, survey: Survey): void {
  for (const building of inView(survey, survey.buildings)) paintYard(c, building);
}

function paintSeaAndCoasts(c: Context, survey: Survey): void {
  paintSea(c, survey);
  const coasts = inView(survey, survey.patches);
  if (coasts.length === 0) return;
  const shore = shoreOf(coasts);
  for (const coast of coasts) paintSurf(c, weathered(coast, isSquare));
  clipped(c, shore, () => {
    paintLand(c, survey);
    paintYards(c, survey);
    paintBeach(c, shore);
  });
  paintQuays(
    c,
    coasts.flatMap(({ edges }) => edges),
    shore,
  );
}

function paintLandAndWaters(c: Context, survey: Survey): void {
  paintLand(c, survey);
  paintYards(c, survey);
  const waters = inView(survey, survey.patches);
  if (waters.length === 0) return;
  const shore = shoreOf(waters);
  paintBank(c, shore);
  clipped(c, shore, () => {
    paintSea(c, survey);
    // Still water is greener than the sea.
    paint(c, shore, '#2f5a4877', '#d6ecd855', 7);
  });
}

function paintObstacles(c: Context, survey: Survey): void {
  const [islands, rocks] = [inView(survey, survey.islands), inView(survey, survey.rocks)];
  for (const shape of [...islands, ...rocks]) if (isAtSea(survey, shape)) paintSurf(c, weathered(shape));
  for (const island of islands) paintIsland(c, island, isAtSea(survey, island));
  for (const rock of rocks) paintRock(c, rock);
  for (const building of inView(survey, survey.buildings)) paintBuilding(c, building);
}

/**
 * Paints everything within the area, which is in ruler lengths and may reach 3 beyond the field.
 * The context takes whole-field drawing units.
 */
export function paintChart(context: Context, chart: Chart, area: Area): void {
  const survey = surveyChart(chart, area);
  clipped(context, box(context, ...inUnits(area), 0), () => {
    if (chart.ground === 'water') paintSeaAndCoasts(context, survey);
    else paintLandAndWaters(context, survey);
    paintObstacles(context, survey);
    paintFog(context, survey);
    paintBorder(context, survey);
  });
}
