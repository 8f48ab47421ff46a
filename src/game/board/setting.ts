// The ground of either kind of field: a map of squares or a chart.
import { mapSize, type GridMap, type MapChanges } from '../../rules/board/grid-map.ts';
import type { Area, Point } from '../../rules/board/square.ts';
import { LENGTH, type Chart, type Outline } from '../../rules/open-field/chart.ts';
import { paintChart } from '../art/chart/paint-chart.ts';
import { decodePicture } from '../art/decoded-pictures.ts';
import { paintChunk } from '../art/scenery/paint-chunk.ts';
import type { ThemeId } from '../stage.ts';
import { changedAreas, editedAreas, editedChartAreas } from './areas.ts';
import type { Size } from '../view/view.ts';

export type Setting = { readonly theme: ThemeId } & (
  { readonly map: GridMap; readonly changes: MapChanges } | { readonly chart: Chart }
);

export function fieldSize(setting: Setting): Size {
  return 'chart' in setting ? { width: setting.chart.width, height: setting.chart.height } : mapSize(setting.map);
}

export function paintSetting(c: CanvasRenderingContext2D, setting: Setting, area: Area): void {
  if ('chart' in setting) paintChart(c, setting.chart, area);
  else paintChunk(c, setting, area);
}

/** Null if it can be painted at once. Otherwise it is painted without its picture until this settles. */
export function awaitedPicture(setting: Setting): Promise<void> | null {
  return 'chart' in setting ? null : decodePicture(setting.map);
}

/** A field that has been through a worker or a save is a copy, so identity is not enough. */
export function sameField(a: Setting, b: Setting): boolean {
  const [first, second] = [a, b].map((setting) => ('chart' in setting ? setting.chart : setting.map));
  return a.theme === b.theme && (first === second || JSON.stringify(first) === JSON.stringify(second));
}

/** Where two fields of one size look different; null if they may anywhere. */
export function differences(a: Setting, b: Setting): Area[] | null {
  if (a.theme !== b.theme) return null;
  if ('chart' in a || 'chart' in b) return 'chart' in a && 'chart' in b ? editedChartAreas(a.chart, b.chart) : null;
  const edited = editedAreas(a.map, b.map);
  return edited && [...edited, ...changedAreas(b.map, a.changes, b.changes)];
}

function encloses(outline: Outline, { x, y }: Point): boolean {
  const crossings = outline.filter((a, i) => {
    const b = outline.at(i - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}

/** Whether a shot that falls at the point, given in squares or ruler lengths, throws up water. */
export function isOpenWater(setting: Setting | null, { x, y }: Point): boolean {
  if (!setting) return false;
  if (!('chart' in setting)) return setting.map.terrain[Math.floor(y)]?.[Math.floor(x)] === '~';
  const { ground, patches, obstacles } = setting.chart;
  const covers = (outline: Outline): boolean => encloses(outline, { x: x * LENGTH, y: y * LENGTH });
  return (ground === 'water') !== patches.some(covers) && !obstacles.some(({ outline }) => covers(outline));
}
