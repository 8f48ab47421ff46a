// Outlines in drawing units, and the little geometry that painting them needs.
import type { Area } from '../../../rules/board/square.ts';
import { LENGTH, type Outline } from '../../../rules/open-field/chart.ts';
import { clamp, SQ, type XY } from '../brush.ts';
import { fractalNoise } from '../noise.ts';

export type Edge = readonly [from: XY, to: XY];

export interface Shape {
  /** Clockwise on screen. */
  readonly corners: readonly XY[];
  readonly edges: readonly Edge[];
  readonly centre: XY;
  /** In ruler lengths. */
  readonly bounds: Area;
}

export const UNITS = SQ / LENGTH;
const ROUNDING = SQ * 0.6;
const WANDER = SQ * 0.5;
const wander = fractalNoise(31);

export function edgesOf(corners: readonly XY[]): Edge[] {
  return corners.map((corner, i) => [corner, corners[(i + 1) % corners.length] ?? corner]);
}

export function between([x0, y0]: XY, [x1, y1]: XY, share: number): XY {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

export function lengthOf([[x0, y0], [x1, y1]]: Edge): number {
  return Math.hypot(x1 - x0, y1 - y0);
}

export function angleOf([[x0, y0], [x1, y1]]: Edge): number {
  return Math.atan2(y1 - y0, x1 - x0);
}

export function pathOf(corners: readonly XY[]): Path2D {
  return new Path2D(`M${corners.join('L')}Z`);
}

export function shapeOf(outline: Outline): Shape {
  const given = outline.map(({ x, y }): XY => [x * UNITS, y * UNITS]);
  const winding = edgesOf(given).reduce((sum, [[x0, y0], [x1, y1]]) => sum + x0 * y1 - x1 * y0, 0);
  const corners = winding < 0 ? given.toReversed() : given;
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const [left, top] = [Math.min(...xs) / SQ, Math.min(...ys) / SQ];
  const bounds: Area = [left, top, Math.max(...xs) / SQ - left, Math.max(...ys) / SQ - top];
  return { corners, edges: edgesOf(corners), centre: [mean(xs), mean(ys)], bounds };
}

/** The distance to the outline, negative inside it. */
export function distanceTo({ edges }: Shape, x: number, y: number): number {
  let nearest = Infinity;
  let inside = false;
  for (const edge of edges) {
    // Indexed, because this runs for every sample of the sea's colour.
    const dx = edge[1][0] - edge[0][0];
    const dy = edge[1][1] - edge[0][1];
    const px = x - edge[0][0];
    const py = y - edge[0][1];
    const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1));
    nearest = Math.min(nearest, (px - dx * along) ** 2 + (py - dy * along) ** 2);
    if (py < 0 !== py < dy && px < (dx * py) / dy) inside = !inside;
  }
  return Math.sqrt(nearest) * (inside ? -1 : 1);
}

export function distanceToAny(shapes: readonly Shape[], x: number, y: number): number {
  return shapes.reduce((nearest, shape) => Math.min(nearest, distanceTo(shape, x, y)), Infinity);
}

/** Points along an edge about `step` apart, without its end. */
export function stepsAlong(edge: Edge, step: number): XY[] {
  const count = Math.max(1, Math.round(lengthOf(edge) / step));
  return Array.from({ length: count }, (_, i) => between(...edge, i / count));
}

/** An edge that runs exactly along or across the field was built, not washed up. */
export function isSquare([[x0, y0], [x1, y1]]: Edge): boolean {
  return x0 === x1 || y0 === y1;
}

/** The outline with soft corners and a slight waver. The rules use the true one, so this keeps very near it. */
export function weathered({ edges }: Shape, keep: (edge: Edge) => boolean = () => false): XY[] {
  const rough = edges.flatMap((edge): XY[] => {
    if (keep(edge)) return [edge[0], edge[0], edge[1], edge[1]];
    return stepsAlong(edge, ROUNDING).map(([x, y]) => [
      x + (wander(x / 70, y / 70) - 0.5) * WANDER,
      y + (wander(x / 70 + 20, y / 70 + 30) - 0.5) * WANDER,
    ]);
  });
  return edgesOf(rough).flatMap((edge) => [between(...edge, 0.25), between(...edge, 0.75)]);
}

/** From -1 in shade to 1 in full sun, for the slope that falls outwards to a clockwise edge. */
export function sunOn(edge: Edge): number {
  return -Math.sin(angleOf(edge) - 0.95);
}
