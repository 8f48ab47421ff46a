import type { JSX } from 'preact';
import type { Draft } from '../../editor/draft.ts';
import { chartOf, gridMapOf } from '../../editor/field.ts';
import type { Group, Stroke, Tool } from '../../editor/tool.ts';
import { SQ } from '../../game/art/brush.ts';
import { paintSetting } from '../../game/board/setting.ts';
import { NO_CHANGES } from '../../rules/board/grid-map.ts';
import { Painting } from '../parts/painting.tsx';
import { drawAreas } from '../../game/overlays/draw-areas.ts';
import { screenFor } from '../systems.ts';
import { landmarks } from './overlays.ts';

export const PICTURED: ReadonlySet<Group> = new Set(['Terrain', 'Outlines', 'Walls', 'Objects', 'Floors', 'Ledges']);

const DIALS = { size: 1, seat: 0, metres: 6, text: 'ABC' };
const MIDDLE = 6;

function sampleOf(tool: Tool, onChart: boolean): Stroke {
  const [shape] = tool.shapes;
  const through = (...coordinates: (readonly [number, number])[]): Pick<Stroke, 'points' | keyof typeof DIALS> => ({
    ...DIALS,
    points: coordinates.map(([x, y]) => ({ x: MIDDLE + x, y: MIDDLE + y })),
  });
  if (onChart) return { shape: shape!, ...(shape === 'rectangle' ? through([-2, -1.2], [2, 1.2]) : through([0, 0])) };
  if (tool.fine) return { shape: 'line', ...through([-1, 0], [1, 0]) };
  return { shape: shape === 'spot' ? shape : 'rectangle', ...through([-0.5, -0.5], [0.5, -0.5]) };
}

/** What the tool leaves, painted as the board would paint it. */
export function Swatch({ tool, draft }: { tool: Tool; draft: Draft }): JSX.Element {
  const { system, map, chart } = draft;
  const side = 2 * MIDDLE;
  const [width, height] = chart ? [side, 8] : [2.4, 1.6];
  const paint = (context: CanvasRenderingContext2D): void => {
    const field = chart
      ? { chart: { width: side, height: side, ground: chart.ground } }
      : { map: { terrain: Array<string>(side).fill('.'.repeat(side)), theme: map!.theme } };
    const stroke = sampleOf(tool, Boolean(chart));
    const sample = tool.apply({ id: '', name: '', system, sides: [], ...field }, stroke);
    const centre =
      chart || tool.fine
        ? { x: MIDDLE, y: MIDDLE }
        : { x: stroke.shape === 'spot' ? MIDDLE + 0.5 : MIDDLE, y: MIDDLE - 0.5 };
    const [left, top] = [centre.x - width / 2, centre.y - height / 2];
    const { theme } = screenFor(system);
    context.translate(-left * SQ, -top * SQ);
    paintSetting(
      context,
      sample.chart
        ? { theme, chart: chartOf(sample.chart) }
        : { theme, map: gridMapOf(sample.map!), changes: NO_CHANGES },
      [Math.floor(left), Math.floor(top), Math.ceil(width) + 1, Math.ceil(height) + 1],
    );
    drawAreas(context, { x: 0, y: 0, size: SQ, width: side * SQ, height: side * SQ }, landmarks(sample));
  };
  return (
    <Painting
      units={width * SQ}
      pixels={144}
      aspect={height / width}
      subject={`${tool.name} ${map?.theme} ${chart?.ground}`}
      paint={paint}
    />
  );
}
