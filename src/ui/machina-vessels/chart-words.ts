// A chart and the courses over it, in words. Distances are in ruler lengths.
import { distance, inArea, type Point, type Square } from '../../rules/board/square.ts';
import { landingChance } from '../../rules/machina-obscura/core/attack.ts';
import { isStanding } from '../../rules/machina-obscura/core/card-play.ts';
import type { Pose, Vessel, VesselView } from '../../rules/machina-vessels/field.ts';
import { inArc } from '../../rules/machina-vessels/gunnery.ts';
import { SPEED_NAMES } from '../../rules/machina-vessels/speed.ts';
import { type Disc, LENGTH } from '../../rules/open-field/chart.ts';
import { encloses, span } from '../../rules/open-field/geometry.ts';
import { compassPoint, direction } from '../access/bearings.ts';
import { zoneName } from '../access/ground.ts';
import type { Outlook } from '../access/places.ts';
import type { Known } from '../access/reader.ts';
import { listed } from '../access/spoken.ts';
import { objectiveGround } from '../hud/overlays.ts';
import { inLengths, pointOf, squareOf, staged } from './charting.ts';
import { prospectsOf } from './prospects.ts';
import { lookOf, signsOf } from './tokens.ts';
import { FATES, GROUND_NAMES, LEVEL_NAMES } from './words.ts';

const ARC_WORDS = { bow: 'ahead', stern: 'astern', port: 'to port', starboard: 'to starboard' } as const;

export interface Seamark {
  readonly name: string;
  readonly at: Point;
}

export function headingOf(pose: Pose): string {
  return `heading ${compassPoint(staged(pose).heading)}`;
}

export function rangeAndDirection(from: Point, to: Point): string {
  return span(from, to) === 0 ? 'here' : `${inLengths(span(from, to))} ${direction(from, to)}`;
}

/** As in "4.5 north-east, to port". */
export function bearingOf(from: Pose, to: Point): string {
  const arc = (['bow', 'stern', 'port', 'starboard'] as const).find((each) => inArc(from, each, to));
  return listed(rangeAndDirection(from.at, to), span(from.at, to) > 0 && arc && ARC_WORDS[arc]);
}

export function known(view: VesselView, vessel: Vessel): Known {
  const { id, name, side, at, design, vitality, level, speed } = vessel;
  const standing = isStanding(vessel);
  const state = standing
    ? listed(
        `${vitality} of ${design.hull} Hull`,
        headingOf(vessel),
        SPEED_NAMES[speed],
        (level === 'low' || level === 'high') && LEVEL_NAMES[level],
        ...signsOf(view, vessel).map((sign) => sign.name),
      )
    : FATES[design.kind];
  return { id, name, side, at: squareOf(at), look: lookOf(view, vessel), standing, state };
}

export function outlookIn(view: VesselView): Outlook {
  const risks = (way: 'shot' | 'threat'): Outlook['shots'] =>
    prospectsOf(view).flatMap(({ enemy: { name }, [way]: shot }) =>
      shot ? { name, chance: landingChance(shot.attack), ...(shot.raking && { how: 'raking' }) } : [],
    );
  return { shots: risks('shot'), threats: risks('threat') };
}

export function zonesOf(view: VesselView): Seamark[] {
  return objectiveGround(view).map((ground) => {
    const { goal } = ground;
    const middle =
      goal.type === 'hold' ? goal.at : { x: goal.area[0] + goal.area[2] / 2, y: goal.area[1] + goal.area[3] / 2 };
    return { name: zoneName(view, ground), at: { x: middle.x * LENGTH, y: middle.y * LENGTH } };
  });
}

/** Where hidden enemies were last seen. The view holds no more than that. */
export function contactsOf({ unseen }: VesselView): Seamark[] {
  return unseen.flatMap(({ name, lastSeen }) =>
    lastSeen ? { name: `${name}, last seen in turn ${lastSeen.round}`, at: lastSeen.at } : [],
  );
}

/** Each by its corner that is nearest. */
export function obstaclesOf({ chart }: VesselView, from: Point): Seamark[] {
  return chart.obstacles.map(({ kind, outline }) => ({
    name: GROUND_NAMES[kind],
    at: outline.toSorted((a, b) => span(from, a) - span(from, b))[0]!,
  }));
}

export function describePlace(view: VesselView, square: Square): string {
  const { chart, smoke } = view;
  const point = pointOf(square);
  const place = { x: point.x / LENGTH, y: point.y / LENGTH };
  const within = ({ at, radius }: Disc): boolean => span(at, point) <= radius;
  const obstacle = chart.obstacles.find(({ outline }) => encloses(outline, point));
  const onWater = (chart.ground === 'water') !== chart.patches.some((outline) => encloses(outline, point));
  const zones = objectiveGround(view).filter(({ goal }) =>
    goal.type === 'exit' ? inArea(place, goal.area) : distance(place, goal.at) <= goal.radius,
  );
  return listed(
    obstacle ? GROUND_NAMES[obstacle.kind] : onWater ? 'water' : 'land',
    chart.fog.some(within) && 'in fog',
    smoke.some(within) && 'in smoke',
    ...zones.map((zone) => `in ${zoneName(view, zone)}`),
  );
}
