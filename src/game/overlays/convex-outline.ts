import type { Point } from '../../rules/board/square.ts';

function halfOutline(sorted: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of sorted) {
    for (;;) {
      const [a, b] = chain.slice(-2);
      if (!a || !b || (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x)) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** The corners of the smallest convex shape round the points, by Andrew's monotone chain. */
export function convexOutline(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...halfOutline(sorted), ...halfOutline(sorted.toReversed())];
}
