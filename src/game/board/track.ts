// Places along the way that a vessel sails.
import type { Point } from '../../rules/board/square.ts';
import { ahead, bearing, between, span, turnBetween } from '../motion/easing.ts';
import type { Pose } from '../stage.ts';

/** The pose `distance` back along a track, newest point first. Past either end the way runs straight on. */
export function astern(now: Pose, track: readonly Point[], distance: number): Pose {
  let { at, heading } = now;
  let left = distance;
  for (const point of distance > 0 ? track : []) {
    const leg = span(at, point);
    if (leg < 1e-6) continue;
    heading = bearing(point, at);
    if (leg >= left) break;
    left -= leg;
    at = point;
  }
  return { at: ahead(at, heading, -left), heading };
}

/** The pose a share of the way through, at an even pace. A turn on the spot takes time too. */
export function poseAlong(first: Pose, rest: readonly Pose[], share: number): Pose {
  const legs = rest.map((to, i) => {
    const from = rest[i - 1] ?? first;
    const turn = turnBetween(from.heading, to.heading);
    return { from, to, turn, effort: span(from.at, to.at) + Math.abs(turn) };
  });
  let left = share * legs.reduce((sum, { effort }) => sum + effort, 0);
  for (const { from, to, turn, effort } of share < 1 ? legs : []) {
    if (left < effort)
      return { at: between(from.at, to.at, left / effort), heading: from.heading + (turn * left) / effort };
    left -= effort;
  }
  return rest.at(-1) ?? first;
}
