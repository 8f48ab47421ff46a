// Where a hull can be (vessels/terrain). A hull is its keel line, widened by half its beam all round.
import type { Point } from '../board/square.ts';
import { type Chart, LENGTH } from '../open-field/chart.ts';
import { ahead, encloses, gapBetweenLines, nearsEdge, span, touches } from '../open-field/geometry.ts';
import type { Design } from './content.ts';
import type { Pose } from './field.ts';

export interface Placed extends Pose {
  readonly design: Design;
}

export function keelOf(design: Design, { at, heading }: Pose): readonly [Point, Point] {
  const half = ((design.length - design.beam) * LENGTH) / 2;
  return [ahead(at, heading, half), ahead(at, heading, -half)];
}

export function halfBeam({ beam }: Design): number {
  return (beam * LENGTH) / 2;
}

export function overlaps(design: Design, pose: Pose, other: Placed): boolean {
  if (span(pose.at, other.at) > ((design.length + other.design.length) * LENGTH) / 2 + 2) return false;
  return (
    gapBetweenLines(...keelOf(design, pose), ...keelOf(other.design, other)) < halfBeam(design) + halfBeam(other.design)
  );
}

export type Ground = 'island' | 'rock' | 'building' | 'shore';

/** What the hull would be on that it cannot enter, or null. An airship crosses everything. */
export function groundUnder(chart: Chart, design: Design, pose: Pose): Ground | null {
  if (design.kind === 'airship') return null;
  const [bow, stern] = keelOf(design, pose);
  const margin = halfBeam(design);
  const obstacle = chart.obstacles.find(({ outline }) => touches(outline, bow, stern, margin));
  if (obstacle) return obstacle.kind;
  const atHome = (design.kind === 'ship' || design.kind === 'submarine') === (chart.ground === 'water');
  const fits = atHome
    ? !chart.patches.some((outline) => touches(outline, bow, stern, margin))
    : chart.patches.some((outline) => encloses(outline, bow) && !nearsEdge(outline, bow, stern, margin));
  return fits ? null : 'shore';
}

export function isOffTheField({ width, height }: Chart, { x, y }: Point): boolean {
  return x < 0 || y < 0 || x > width * LENGTH || y > height * LENGTH;
}
