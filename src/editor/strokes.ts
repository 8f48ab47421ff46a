// The squares, and the lines between squares, that a stroke covers.
import { type Area, type Point, sameSquare, type Segment, type Square, squaresOf } from '../rules/board/square.ts';
import { boardOf, indexOf, onBoard } from '../rules/board/board.ts';
import { STRAIGHT_STEPS } from '../rules/board/steps.ts';
import type { Draft } from './draft.ts';
import { clamp, gridMapOf, rounded, sizeOf, squareAt } from './field.ts';
import type { Stroke } from './tool.ts';

/** Points from one to the next, no more than `step` apart in either direction. */
export function traced(points: readonly Point[], step: number): Point[] {
  return points.flatMap((to, i) => {
    const from = points[i - 1] ?? to;
    const count = Math.max(1, Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / step));
    return Array.from({ length: count }, (_, k) => ({
      x: from.x + ((to.x - from.x) * (k + 1)) / count,
      y: from.y + ((to.y - from.y) * (k + 1)) / count,
    }));
  });
}

export function endsOf({ points }: Stroke): [Point, Point] {
  return [points[0]!, points.at(-1)!];
}

export function areaUnder(draft: Draft, stroke: Stroke): Area {
  const [a, b] = endsOf(stroke).map((point) => squareAt(draft, point)) as [Square, Square];
  return [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x) + 1, Math.abs(a.y - b.y) + 1];
}

/** The same terrain, as far as it runs without crossing a thin wall, a door or a ledge. */
function filled(draft: Draft, start: Square): Square[] {
  const board = boardOf(gridMapOf(draft.map!));
  const terrain = board.terrain[indexOf(board, start)];
  const seen = new Uint8Array(board.terrain.length);
  const squares = [start];
  seen[indexOf(board, start)] = 1;
  for (const from of squares) {
    for (const step of STRAIGHT_STEPS) {
      const to = { x: from.x + step.x, y: from.y + step.y };
      const index = indexOf(board, to);
      if (!onBoard(board, to) || seen[index] || board.terrain[index] !== terrain) continue;
      if ((step.y === 0 ? board.eastEdges : board.southEdges)[Math.min(index, indexOf(board, from))]) continue;
      seen[index] = 1;
      squares.push(to);
    }
  }
  return squares;
}

function brushed(draft: Draft, points: readonly Point[], size: number): Square[] {
  const field = sizeOf(draft);
  const reach = Math.floor((size - 1) / 2);
  const squares = new Map<number, Square>();
  for (const { x, y } of traced(
    points.map((point) => squareAt(draft, point)),
    1,
  )) {
    for (const square of squaresOf([rounded(x) - reach, rounded(y) - reach, size, size]))
      if (onBoard(field, square)) squares.set(square.y * field.width + square.x, square);
  }
  return [...squares.values()];
}

export function squaresUnder(draft: Draft, stroke: Stroke): Square[] {
  const area = areaUnder(draft, stroke);
  const [left, top, width, height] = area;
  const last = squareAt(draft, stroke.points.at(-1)!);
  switch (stroke.shape) {
    case 'brush':
      return brushed(draft, stroke.points, stroke.size);
    case 'line':
      return brushed(draft, endsOf(stroke), stroke.size);
    case 'rectangle':
      return squaresOf(area);
    case 'frame':
      return squaresOf(area).filter(
        ({ x, y }) => x === left || y === top || x === left + width - 1 || y === top + height - 1,
      );
    case 'fill':
      return filled(draft, last);
    default:
      return [last];
  }
}

export function cornerAt(draft: Draft, { x, y }: Point): Point {
  const { width, height } = sizeOf(draft);
  return { x: clamp(rounded(x), 0, width), y: clamp(rounded(y), 0, height) };
}

function nearestEdge(draft: Draft, point: Point): Segment {
  const [corner, { x, y }] = [cornerAt(draft, point), squareAt(draft, point)];
  const upright = Math.abs(point.x - corner.x) < Math.abs(point.y - corner.y);
  return upright ? [corner.x, y, corner.x, y + 1] : [x, corner.y, x + 1, corner.y];
}

function joined(corners: readonly Point[]): Segment[] {
  return corners.flatMap((to, i): Segment[] => {
    const from = corners[i - 1] ?? to;
    return sameSquare(from, to) ? [] : [[from.x, from.y, to.x, to.y]];
  });
}

export function linesUnder(draft: Draft, stroke: Stroke): Segment[] {
  const [a, b] = endsOf(stroke).map((point) => cornerAt(draft, point)) as [Point, Point];
  if (stroke.shape === 'line') return joined([a, b]);
  if (stroke.shape !== 'brush')
    return joined(a.x === b.x || a.y === b.y ? [a, b] : [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }, a]);
  const corners = traced(stroke.points, 0.25).map((point) => cornerAt(draft, point));
  // A brush keeps to the grid, so it goes round a corner that the pointer has cut.
  const lines = joined(corners.flatMap((to, i) => [{ x: to.x, y: (corners[i - 1] ?? to).y }, to]));
  return lines.length > 0 ? lines : [nearestEdge(draft, stroke.points.at(-1)!)];
}
