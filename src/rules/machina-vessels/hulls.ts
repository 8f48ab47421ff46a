// Where a hull can be (vessels/terrain). A hull is its keel line, widened by half its beam all round.
import type { Point } from '../board/square.ts';
import { perObject } from '../memo.ts';
import { type Chart, LENGTH } from '../open-field/chart.ts';
import { ahead, encloses, gapBetweenLines, gapToOutlines, nearsEdge, span, touches } from '../open-field/geometry.ts';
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

/** Open ground is told from a coarse grid, so that most poses need no outline to be looked at. */
const CELL = LENGTH / 2;

/** For each cell, a distance that all its points keep from every outline, with room for rounding; -1 until asked. */
const clearances = perObject(({ width, height, obstacles, patches }: Chart) => {
  const outlines = [...obstacles.map(({ outline }) => outline), ...patches];
  const columns = Math.ceil((width * LENGTH) / CELL) + 1;
  return { outlines, columns, known: new Float32Array(columns * (Math.ceil((height * LENGTH) / CELL) + 1)).fill(-1) };
});

function clearanceAt(chart: Chart, at: Point): number {
  if (isOffTheField(chart, at)) return 0;
  const { outlines, columns, known } = clearances(chart);
  const column = Math.round(at.x / CELL);
  const row = Math.round(at.y / CELL);
  const cell = row * columns + column;
  if (known[cell]! < 0) known[cell] = Math.max(0, gapToOutlines(outlines, { x: column * CELL, y: row * CELL }) - CELL);
  return known[cell]!;
}

/** What the hull would be on that it cannot enter, or null. An airship crosses everything. */
export function groundUnder(chart: Chart, design: Design, pose: Pose): Ground | null {
  if (design.kind === 'airship') return null;
  const atHome = (design.kind === 'ship' || design.kind === 'submarine') === (chart.ground === 'water');
  const extent = ((Math.abs(design.length - design.beam) + design.beam) * LENGTH) / 2;
  if (atHome && clearanceAt(chart, pose.at) > extent) return null;
  const [bow, stern] = keelOf(design, pose);
  const margin = halfBeam(design);
  const obstacle = chart.obstacles.find(({ outline }) => touches(outline, bow, stern, margin));
  if (obstacle) return obstacle.kind;
  const fits = atHome
    ? !chart.patches.some((outline) => touches(outline, bow, stern, margin))
    : chart.patches.some((outline) => encloses(outline, bow) && !nearsEdge(outline, bow, stern, margin));
  return fits ? null : 'shore';
}

export function isOffTheField({ width, height }: Chart, { x, y }: Point): boolean {
  return x < 0 || y < 0 || x > width * LENGTH || y > height * LENGTH;
}
