import type { GridMap, MapChanges } from '../../../rules/board/grid-map.ts';
import { type Area, squaresOf } from '../../../rules/board/square.ts';
import type { ThemeId } from '../../stage.ts';
import { box, line, SQ } from '../brush.ts';

export const CHUNK_SQUARES = 16;

const FILLS: Record<string, string> = {
  '.': '#55683f',
  ',': '#6d6a48',
  '~': '#17455c',
  s: '#2f5a34',
  c: '#8a6438',
  b: '#7a3a34',
  '=': '#a8966c',
  m: '#56626a',
  k: '#4a2c18',
  '#': '#a9a596',
};

/** Paints everything from ground to lighting within the area. The context takes whole-map drawing units. */
export function paintChunk(
  context: CanvasRenderingContext2D,
  field: { theme: ThemeId; map: GridMap; changes: MapChanges },
  area: Area,
): void {
  for (const { x, y } of squaresOf(area))
    box(context, x * SQ, y * SQ, SQ, SQ, 0, FILLS[field.map.terrain[y]?.[x] ?? ''] ?? '#141c18', '#00000022', 1);
  for (const [x1, y1, x2, y2] of field.map.walls)
    line(
      context,
      [
        [x1 * SQ, y1 * SQ],
        [x2 * SQ, y2 * SQ],
      ],
      '#b9b4a4',
      12,
    );
}
