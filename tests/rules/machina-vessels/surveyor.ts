// A second opinion on where hulls are, by sampling points, that shares no geometry with the rules.
import type { Point } from '../../../src/rules/board/square.ts';
import type { Vessel } from '../../../src/rules/machina-vessels/field.ts';
import type { Chart, Outline } from '../../../src/rules/open-field/chart.ts';

/** The rules round the ends of a keel to whole hundredths. */
const SLACK = 1.5;

/** A hull as a row of discs. */
function discsOf({ at, heading, design }: Vessel) {
  const angle = (heading * Math.PI) / 12;
  return Array.from({ length: 21 }, (_, i) => {
    const along = (design.length - design.beam) * 5 * (i - 10);
    return { x: at.x + along * Math.cos(angle), y: at.y + along * Math.sin(angle), radius: design.beam * 50 - SLACK };
  });
}

export function hullsOverlap(a: Vessel, b: Vessel): boolean {
  const others = discsOf(b);
  return discsOf(a).some((p) => others.some((q) => Math.hypot(p.x - q.x, p.y - q.y) < p.radius + q.radius));
}

/** By the angle that the outline sweeps round the point. */
function isInside(outline: Outline, { x, y }: Point): boolean {
  const swept = outline.reduce((sum, a, i) => {
    const b = outline.at(i - 1)!;
    return (
      sum + Math.atan2((a.x - x) * (b.y - y) - (a.y - y) * (b.x - x), (a.x - x) * (b.x - x) + (a.y - y) * (b.y - y))
    );
  }, 0);
  return Math.abs(swept) > Math.PI;
}

export function isAground({ ground, patches, obstacles }: Chart, vessel: Vessel): boolean {
  const { kind } = vessel.design;
  if (kind === 'airship') return false;
  const points = discsOf(vessel)
    .filter((_, i) => i % 2 === 0)
    .flatMap(({ x, y, radius }) =>
      Array.from({ length: 12 }, (_, i) => ({
        x: x + radius * Math.cos((i * Math.PI) / 6),
        y: y + radius * Math.sin((i * Math.PI) / 6),
      })),
    );
  const isWet = (point: Point) => (ground === 'water') !== patches.some((outline) => isInside(outline, point));
  const floats = kind === 'ship' || kind === 'submarine';
  return points.some((point) => isWet(point) !== floats || obstacles.some(({ outline }) => isInside(outline, point)));
}
