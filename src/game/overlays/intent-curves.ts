// Where the arrows of declared attacks run, in squares. It draws nothing.
import { centreOf, type Point, sameSquare } from '../../rules/board/square.ts';
import { clamp } from '../art/brush.ts';
import { ahead, bearing, between, span } from '../motion/easing.ts';
import type { Overlay } from '../stage.ts';
import type { OverlayOf } from './overlay-of.ts';

type Intent = OverlayOf<'intent'>;

export interface IntentCurve {
  readonly intent: Intent;
  /** From the rim of one base to the rim of the other. */
  readonly points: readonly Point[];
}

const STEPS = 32;
const RIM = 0.5;
/**
 * From the most wanted. The sign is the side, and each step beyond 1 widens the angle at both ends. All arrows try their
 * right first, so that opposite ones part.
 */
const BOWS = [1, 2, -1, 3, -2, 4, -3, 5, -4];
const BOW_STEP = 0.26;
/** In squares. The least lifts an arrow between neighbours clear of both, and the most keeps a long one fairly flat. */
const HANDLE_LIMITS = [0.42, 2] as const;
const ARROW_CLEARANCE = 0.24;
const FIGURE_CLEARANCE = 0.55;

function curveOf({ from, to }: Intent, bow: number): Point[] {
  // Between neighbours there is no room for an arrow, unless it leaves from the side of the base.
  const usual = 0.18 + 1.1 / span(from, to) ** 1.2;
  const angle = Math.sign(bow) * (usual + (Math.abs(bow) - 1) * BOW_STEP);
  const [out, back] = [bearing(from, to) + angle, bearing(to, from) - angle];
  const [start, end] = [ahead(centreOf(from), out, RIM), ahead(centreOf(to), back, RIM)];
  const handle = clamp(span(start, end) / 3, ...HANDLE_LIMITS);
  const [first, second] = [ahead(start, out, handle), ahead(end, back, handle)];
  return Array.from({ length: STEPS + 1 }, (_, i) => {
    const t = i / STEPS;
    const middle = between(first, second, t);
    return between(between(between(start, first, t), middle, t), between(middle, between(second, end, t), t), t);
  });
}

/** A crossing costs little, running side by side more, and a shared end most. */
function crowding(points: readonly Point[], others: readonly IntentCurve[], figures: readonly Point[]): number {
  const near = (own: readonly Point[], things: readonly Point[], clearance: number): number =>
    own.filter((point) => things.some((thing) => span(point, thing) < clearance)).length;
  const ends = (line: readonly Point[]): Point[] => line.filter((_, i) => i % STEPS === 0);
  const lines = others.map((other) => other.points);
  return (
    near(points, lines.flat(), ARROW_CLEARANCE) * 0.2 +
    near(ends(points), lines.flatMap(ends), ARROW_CLEARANCE) * 4 +
    near(points, figures, FIGURE_CLEARANCE) * 4
  );
}

/** Firm intents come first, and so get the plainest curves. */
export function intentCurves(overlays: readonly Overlay[]): IntentCurve[] {
  const intents = overlays
    .filter((overlay) => overlay.kind === 'intent')
    .filter(({ from, to }) => !sameSquare(from, to));
  const figures = [
    ...intents.flatMap(({ from, to }) => [from, to]),
    ...overlays.flatMap((overlay) => (overlay.kind === 'crowd' ? overlay.squares : [])),
  ];
  const curves: IntentCurve[] = [];
  for (const intent of intents.toSorted((a, b) => Number(a.faint) - Number(b.faint))) {
    const bystanders = figures.filter((at) => !sameSquare(at, intent.from) && !sameSquare(at, intent.to)).map(centreOf);
    const options = BOWS.map((bow, rank) => {
      const points = curveOf(intent, bow);
      return { points, cost: rank * 0.5 + crowding(points, curves, bystanders) };
    });
    curves.push({ intent, points: options.reduce((best, next) => (next.cost < best.cost ? next : best)).points });
  }
  return curves;
}

/** Where a label may sit: on its arrow, or just outside the bow of one so short that a plate would hide it. */
export function labelLine({ intent: { from, to }, points }: IntentCurve): readonly Point[] {
  const apex = points[STEPS / 2];
  if (!apex || span(from, to) >= 2) return points;
  const outward = bearing(centreOf(between(from, to, 0.5)), apex);
  return [ahead(apex, outward, 0.28 + 0.2 * Math.abs(Math.cos(outward)))];
}
