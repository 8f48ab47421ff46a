// A door, a gate or a window in a wall of whole squares, which must give way to it.
import { type Segment, type Square, squaresOf } from '../rules/board/square.ts';
import type { Draft } from './draft.ts';
import { cornerAt, linesUnder } from './strokes.ts';
import { squareAt } from './field.ts';
import type { Stroke } from './tool.ts';

function terrainAt({ map }: Draft, { x, y }: Square): string | undefined {
  return map!.terrain[y]?.[x];
}

/** As for a thin wall, but a click in a solid wall lies along that wall, wherever in the square it fell. */
export function doorwaysUnder(draft: Draft, stroke: Stroke): Segment[] {
  const point = stroke.points.at(-1)!;
  const { x, y } = squareAt(draft, point);
  const isClick = stroke.points.every((other) => squareAt(draft, other).x === x && squareAt(draft, other).y === y);
  if (stroke.shape !== 'brush' || !isClick || terrainAt(draft, { x, y }) !== '#') return linesUnder(draft, stroke);
  const open = (dx: number, dy: number): number => Number((terrainAt(draft, { x: x + dx, y: y + dy }) ?? '#') !== '#');
  const lean = open(-1, 0) + open(1, 0) - open(0, -1) - open(0, 1);
  if (lean === 0) return linesUnder(draft, stroke);
  const corner = cornerAt(draft, point);
  return [lean > 0 ? [corner.x, y, corner.x, y + 1] : [x, corner.y, x + 1, corner.y]];
}

/** The squares of wall on either side of those lines that follow the grid. */
export function wallsBeside(draft: Draft, lines: readonly Segment[]): Square[] {
  return lines
    .flatMap(([x1, y1, x2, y2]) => {
      if (x1 === x2) return squaresOf([x1 - 1, Math.min(y1, y2), 2, Math.abs(y2 - y1)]);
      return y1 === y2 ? squaresOf([Math.min(x1, x2), y1 - 1, Math.abs(x2 - x1), 2]) : [];
    })
    .filter((square) => terrainAt(draft, square) === '#');
}
