// Where the objectives send one vessel, and what a place on the way is worth.
import type { Point } from '../../rules/board/square.ts';
import {
  type Contact,
  piecesOf,
  standingAllies,
  standingEnemies,
  type Vessel,
  type VesselView,
} from '../../rules/machina-vessels/field.ts';
import { distanceAt } from '../../rules/machina-vessels/speed.ts';
import { arrivals, holders, type ObjectiveOf, type Piece } from '../../rules/match/objectives.ts';
import { type Chart, LENGTH } from '../../rules/open-field/chart.ts';
import { ahead, span, touches, turned } from '../../rules/open-field/geometry.ts';
import { bestOf, mostOf } from '../best.ts';
import { objectivesOf } from '../mission.ts';
import { GOAL, PULL } from './weights.ts';

export interface Errand {
  readonly to: Point;
  /** In ruler lengths: how near is near enough. */
  readonly within: number;
  readonly pull: number;
  readonly objective?: ObjectiveOf<'hold' | 'exit'>;
}

/** In ruler lengths, round the shorter side of the worst thing in the way. */
function wayBetween(chart: Chart, { design }: Vessel, from: Point, to: Point): number {
  const straight = span(from, to);
  if (design.kind === 'airship') return straight / LENGTH;
  const outlines = [...chart.obstacles.map(({ outline }) => outline), ...chart.patches];
  const detour = mostOf(outlines, (outline) => {
    if (!touches(outline, from, to)) return 0;
    const sideOf = ({ x, y }: Point): number => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    const round = (side: number): number =>
      mostOf(outline, (corner) => (side * sideOf(corner) > 0 ? span(from, corner) + span(corner, to) : 0));
    return Math.min(round(1), round(-1));
  });
  return Math.max(straight, detour) / LENGTH;
}

function onChart({ x, y }: Point): Point {
  return { x: x * LENGTH, y: y * LENGTH };
}

/** The reach of its longest weapon against that level, or null if it has none. */
function reachAgainst({ mounts }: Vessel, level: Vessel['level']): number | null {
  const reaches = mounts.filter(({ weapon }) => weapon.hits.includes(level)).map(({ weapon }) => weapon.reach);
  return reaches.length > 0 ? Math.max(...reaches) : null;
}

function hunting(vessel: Vessel, quarry: Vessel): Errand {
  const bombs = quarry.level === 'surface' && vessel.mounts.some(({ weapon }) => weapon.kind === 'bomb');
  const within = bombs ? 0 : GOAL.closeRange * (reachAgainst(vessel, quarry.level) ?? 0);
  return { to: ahead(quarry.at, quarry.heading, distanceAt(quarry, quarry.speed)), within, pull: PULL.hunt };
}

/** Where a hidden submarine would be after a turn on the course on which it was last seen, until that trail is cold. */
function trailOf(view: VesselView, contact: Contact): Point[] {
  const seen = contact.lastSeen;
  return seen && view.round - seen.round <= 2 ? [ahead(seen.at, seen.heading, distanceAt(contact, seen.speed))] : [];
}

function fromObjectives(view: VesselView, vessel: Vessel): Errand | null {
  const zones = view.sides.flatMap(({ objectives, out }) =>
    out ? [] : objectives.filter(({ type }) => type === 'hold'),
  );
  for (const objective of [...objectivesOf(view, vessel.side), ...zones]) {
    if (objective.type === 'hold')
      return { to: onChart(objective.at), within: GOAL.wellInside * objective.radius, pull: PULL.hold, objective };
    if (objective.type === 'exit' && (objective.figure ?? vessel.id) === vessel.id) {
      const [left, top, width, height] = objective.area;
      return { to: onChart({ x: left + width / 2, y: top + height / 2 }), within: 0, pull: PULL.exit, objective };
    }
    const quarry =
      objective.type === 'defeat' && standingEnemies(view, vessel.side).find(({ id }) => id === objective.figure);
    if (quarry) return hunting(vessel, quarry);
  }
  return null;
}

/** The vessel that its side must protect. */
function wardOf(view: VesselView, side: string): Vessel | undefined {
  const objectives = objectivesOf(view, side);
  return standingAllies(view, side).find(({ id }) =>
    objectives.some((goal) => goal.type === 'protect' && goal.figure === id),
  );
}

/** A vessel that lies still, must be protected and is bound nowhere stays under the guns of its guard. */
export function isMoored(view: VesselView, vessel: Vessel): boolean {
  return vessel.speed === 'full-stop' && wardOf(view, vessel.side)?.id === vessel.id && !fromObjectives(view, vessel);
}

function stationBy(ward: Vessel, escort: Vessel): Point {
  const stations = [-GOAL.offTheBow, GOAL.offTheBow].map((steps) =>
    ahead(ward.at, turned(ward.heading, steps), GOAL.escortStation * LENGTH),
  );
  return bestOf(stations, (at) => -span(at, escort.at))!;
}

export function errandOf(view: VesselView, vessel: Vessel): Errand {
  const named = fromObjectives(view, vessel);
  if (named) return named;
  const ward = wardOf(view, vessel.side);
  const nearness = (at: Point): number => -span((ward ?? vessel).at, at);
  const enemies = standingEnemies(view, vessel.side).filter(
    ({ level }) => !ward || reachAgainst(vessel, level) !== null,
  );
  const quarry = bestOf(enemies, ({ at }) => nearness(at));
  const searches = reachAgainst(vessel, 'under') !== null || !quarry;
  const trail = bestOf(searches ? view.unseen.flatMap((contact) => trailOf(view, contact)) : [], nearness);
  if (trail && (!quarry || nearness(trail) > nearness(quarry.at))) return { to: trail, within: 0, pull: PULL.search };
  // A guard does not chase an enemy that is still far from its ward.
  const threatens =
    quarry &&
    (!ward || -nearness(quarry.at) / LENGTH <= (reachAgainst(vessel, quarry.level) ?? 0) + GOAL.escortStation);
  if (quarry && threatens && ward?.id !== vessel.id) return hunting(vessel, quarry);
  if (!ward)
    return {
      to: onChart({ x: view.chart.width / 2, y: view.chart.height / 2 }),
      within: GOAL.escortStation,
      pull: PULL.search,
    };
  return {
    to: stationBy(ward, vessel),
    within: GOAL.escortStation / 2,
    pull: PULL.escort,
  };
}

function reward(view: VesselView, { objective }: Errand, vessel: Vessel): number {
  if (!objective) return 0;
  const alone: Piece[] = piecesOf({ ...view, figures: [vessel], unseen: [] });
  return objective.type === 'hold'
    ? GOAL.inZone * holders(alone, objective, vessel.side)
    : GOAL.victory * arrivals(alone, objective, vessel.side).length;
}

/** What it is worth to the errand that the vessel lies so. */
export function progressOf(view: VesselView, errand: Errand, vessel: Vessel): number {
  const toGo = (from: Point): number => Math.max(0, wayBetween(view.chart, vessel, from, errand.to) - errand.within);
  const here = toGo(vessel.at);
  const onward = toGo(ahead(vessel.at, vessel.heading, Math.min(GOAL.lookAhead, here + errand.within) * LENGTH));
  const idles = here > 0 && distanceAt(vessel, vessel.speed) <= 0;
  return reward(view, errand, vessel) - errand.pull * ((here + onward) / 2 + (idles ? GOAL.idling : 0));
}
