// vessels/moving and vessels/collision: where a move ends. The ghost on the screen and the real move both read this.
import { isStanding } from '../machina-obscura/core/card-play.ts';
import { ahead, gapBetweenLines, turned } from '../open-field/geometry.ts';
import { type Field, type Pose, type Speed, type Vessel } from './field.ts';
import { type Ground, groundUnder, halfBeam, isOffTheField, keelOf, overlaps } from './hulls.ts';
import { distanceAt, quartersOf } from './speed.ts';

/** Steps of 15° to starboard, or if negative to port: at the start, and halfway. */
export interface Helm {
  readonly first: number;
  readonly second: number;
}

export interface Course {
  /** The start, each pose at which turning or going ahead ends, and the end. */
  readonly poses: readonly Pose[];
  readonly end: Pose;
  /** What it stops short of. */
  readonly ground: Ground | null;
  readonly struck: Vessel | null;
  readonly offTheField: boolean;
}

/** Shorter than the narrowest hull is wide, so that nothing is jumped. */
const STRIDE = 25;

export function helmsUpTo(steps: number): Helm[] {
  const turns = Array.from({ length: 2 * steps + 1 }, (_, i) => i - steps);
  return turns.flatMap((first) => turns.map((second) => ({ first, second })));
}

function turning({ at, heading }: Pose, steps: number): Pose[] {
  const poses: Pose[] = [];
  for (let i = 1; i <= Math.abs(steps); i++) poses.push({ at, heading: turned(heading, Math.sign(steps) * i) });
  return poses;
}

function going({ at, heading }: Pose, distance: number): Pose[] {
  const strides = Math.ceil(Math.abs(distance) / STRIDE);
  const poses: Pose[] = [];
  for (let i = 1; i <= strides; i++) poses.push({ at: ahead(at, heading, (distance * i) / strides), heading });
  return poses;
}

/** Against the vessels that the field holds: in a view, a hidden one may stop the real move sooner. */
export function courseOf(field: Field, vessel: Vessel, speed: Speed, { first, second }: Helm): Course {
  const half = distanceAt(vessel, speed) / 2;
  const others = field.figures.filter(
    (other) => other.id !== vessel.id && isStanding(other) && other.level === vessel.level,
  );
  const poses: Pose[] = [{ at: vessel.at, heading: vessel.heading }];
  const legs = [
    (from: Pose) => turning(from, first),
    (from: Pose) => going(from, half),
    (from: Pose) => turning(from, second),
    (from: Pose) => going(from, half),
  ];
  for (const leg of legs) {
    const start = poses.at(-1)!;
    let end = start;
    for (const pose of leg(start)) {
      const ground = groundUnder(field.chart, vessel.design, pose);
      const struck = (ground ? null : others.find((other) => overlaps(vessel.design, pose, other))) ?? null;
      const offTheField = !ground && !struck && isOffTheField(field.chart, pose.at);
      if (!ground && !struck) end = pose;
      if (ground || struck || offTheField)
        return { poses: end === start ? poses : [...poses, end], end, ground, struck, offTheField };
    }
    if (end !== start) poses.push(end);
  }
  return { poses, end: poses.at(-1)!, ground: null, struck: null, offTheField: false };
}

/** The dice that the mover takes, and that it deals; a ram doubles those when it goes ahead. Null at Full stop. */
export function collisionDice(vessel: Vessel, speed: Speed): { readonly taken: string; readonly dealt: string } | null {
  const dice = quartersOf(speed);
  const rams = vessel.design.ram && distanceAt(vessel, speed) > 0;
  return dice === 0 ? null : { taken: `${dice}W10`, dealt: `${rams ? 2 * dice : dice}W10` };
}

/** vessels/altitude: the vessels on the surface that an airship's course passes over. */
export function overflownBy(field: Field, vessel: Vessel, { poses }: Course): string[] {
  if (vessel.design.kind !== 'airship') return [];
  const passes = (other: Vessel): boolean =>
    poses.some(
      (pose, i) =>
        gapBetweenLines((poses[i - 1] ?? pose).at, pose.at, ...keelOf(other.design, other)) <=
        halfBeam(vessel.design) + halfBeam(other.design),
    );
  return field.figures
    .filter((other) => other.level === 'surface' && isStanding(other) && passes(other))
    .map(({ id }) => id);
}
