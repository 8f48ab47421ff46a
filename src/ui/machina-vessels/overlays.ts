import type { Overlay, Tone } from '../../game/stage.ts';
import type { Square } from '../../rules/board/square.ts';
import { landingChance } from '../../rules/machina-obscura/core/attack.ts';
import { isStanding } from '../../rules/machina-obscura/core/card-play.ts';
import type { Course } from '../../rules/machina-vessels/course.ts';
import {
  actorOf,
  type Contact,
  figureById,
  type Pose,
  type Speed,
  standingEnemies,
  type Vessel,
  type VesselView,
} from '../../rules/machina-vessels/field.ts';
import { bearingRefusal, mountRefusal } from '../../rules/machina-vessels/gunnery.ts';
import { perObject } from '../../rules/memo.ts';
import { LENGTH } from '../../rules/open-field/chart.ts';
import { span } from '../../rules/open-field/geometry.ts';
import { percent } from '../format.ts';
import { type Lenses, objectiveGround, tagAbove } from '../hud/overlays.ts';
import { attackInQuestion } from '../machina-obscura/core/attack-in-question.ts';
import { inLengths, pointOf, squareOf, staged } from './charting.ts';
import type { Plan } from './plan.ts';
import { prospectsOf } from './prospects.ts';
import { coursesAt, nextMovesOf, openCourses } from './steering.ts';
import { lookOf } from './tokens.ts';
import { mishapOf } from './words.ts';

/** The middle of each arc, in right angles from the bow. */
export const ARC_MIDDLES = { bow: 0, starboard: 1, stern: 2, port: 3, all: 0 } as const;

function ghost(view: VesselView, vessel: Vessel | Contact, pose: Pose, tone: Tone): Overlay {
  const { length, beam } = vessel.design;
  return { kind: 'hull', pose: staged(pose), look: lookOf(view, vessel), length, beam, tone };
}

function regions(view: VesselView): Overlay[] {
  return objectiveGround(view).map(({ goal, seat }): Overlay => {
    if (goal.type === 'exit') return { kind: 'region', shape: goal.area, seat, label: 'Exit' };
    const shape = { centre: goal.at, radius: goal.radius + 0.5 };
    return { kind: 'region', shape, seat, label: view.round === 1 ? 'Hold this zone' : '' };
  });
}

export const landmarks = perObject((view: VesselView): Overlay[] => [
  ...regions(view),
  ...view.smoke.map(({ at, radius }): Overlay => ({
    kind: 'smoke',
    at: squareOf(at),
    radius: radius / LENGTH,
  })),
  ...view.unseen.flatMap((contact) =>
    contact.lastSeen
      ? [
          ghost(view, contact, contact.lastSeen, 'bad'),
          tagAbove(
            squareOf(contact.lastSeen.at),
            `${contact.name}: last seen in turn ${contact.lastSeen.round}`,
            'chalk',
          ),
        ]
      : [],
  ),
]);

function fan(courses: readonly Course[], tone: Tone): Overlay {
  return {
    kind: 'fan',
    tone,
    poses: courses.map((course) => Object.assign(staged(course.end), { blocked: mishapOf(course) !== null })),
  };
}

/** An arc is lit if one of its weapons could fire at an enemy. */
export function arcs(view: VesselView, vessel: Vessel, named: 'all' | 'lit' | 'none'): Overlay[] {
  const { at, heading } = staged(vessel);
  const enemies = standingEnemies(view, vessel.side);
  return vessel.mounts
    .filter(({ weapon }) => weapon.reach > 0)
    .map((mount): Overlay => {
      const live = !mountRefusal(mount) && enemies.some((enemy) => !bearingRefusal(view, vessel, mount, enemy));
      const middle = heading + (ARC_MIDDLES[mount.arc] * Math.PI) / 2;
      const half = mount.arc === 'all' ? Math.PI : Math.PI / 4;
      const tone = vessel.side !== view.side ? 'bad' : live ? 'aim' : 'chalk';
      return {
        kind: 'sector',
        at,
        from: middle - half,
        to: middle + half,
        radius: mount.weapon.reach,
        tone,
        live,
        label: named === 'all' || (named === 'lit' && live) ? mount.weapon.name : '',
      };
    });
}

function chances(view: VesselView, loud?: string): Overlay[] {
  return prospectsOf(view).flatMap(({ enemy, shot }) =>
    shot && enemy.id !== loud
      ? [tagAbove(squareOf(enemy.at), `${percent(landingChance(shot.attack))}${shot.raking ? ' · rakes' : ''}`, 'aim')]
      : [],
  );
}

function planOverlays(view: VesselView, actor: Vessel, { voyage, command, forecast, ready }: Plan): Overlay[] {
  if (voyage) {
    const { course, arrival } = voyage;
    const mishap = mishapOf(course);
    const corners = course.poses.filter(({ at }, i) => i === 0 || span(at, course.poses[i - 1]!.at) > 0);
    return [
      ...(course.offTheField ? [] : [...arcs(arrival, actorOf(arrival)!, 'lit'), ...chances(arrival)]),
      fan(
        openCourses(view).map((open) => open.course),
        'move',
      ),
      ...(corners.length > 1 ? [{ kind: 'ruler', through: corners.map(({ at }) => squareOf(at)) } as const] : []),
      ghost(view, actor, course.end, mishap ? 'bad' : 'move'),
      ...(mishap ? [tagAbove(squareOf(course.end.at), mishap, 'bad')] : []),
    ];
  }
  if (command?.type !== 'fire') return view.turn!.moved ? arcs(view, actor, 'all') : [];
  const at = squareOf(figureById(view, command.target)!.at);
  const tone = ready ? 'aim' : 'bad';
  return [
    ...arcs(view, actor, 'none'),
    { kind: 'line', from: squareOf(actor.at), to: at, tone, style: 'dashed' },
    { kind: 'reticle', at, tone },
    ...(forecast?.attack
      ? [tagAbove(at, percent(landingChance(forecast.attack)), 'aim', true), ...chances(view, command.target)]
      : []),
  ];
}

/** The fan of the card pointed at, and of those that the side has already played. */
function ringing(view: VesselView, vessel: Vessel, speed: Speed): Overlay[] {
  const rung = view.figures.filter(({ card }) => card !== null);
  return [...rung.map((other) => fan(nextMovesOf(view)(other), 'chalk')), fan(coursesAt(view, vessel, speed), 'move')];
}

export function measure([from, to]: readonly [Square, Square]): Overlay[] {
  const length = span(pointOf(from), pointOf(to));
  return length > 0 ? [{ kind: 'ruler', through: [from, to] }, tagAbove(to, inLengths(length), 'chalk', true)] : [];
}

export interface Pointing {
  /** The viewer's vessel, while it acts or its Speed Card is chosen. */
  readonly own: Vessel | null;
  readonly speed: Speed | null;
  readonly plan: Plan | null;
  readonly pointed: Vessel | undefined;
}

export function allOverlays(view: VesselView, { own, speed, plan, pointed }: Pointing, lenses: Lenses): Overlay[] {
  const others = view.figures.filter((vessel) => isStanding(vessel) && vessel !== own);
  const aimedAt = plan?.command?.type === 'fire' && plan.ready;
  const studied = (vessel: Vessel): boolean => vessel === pointed && !aimedAt;
  const fans = others
    .filter((vessel) => studied(vessel) || (lenses.danger && vessel.side !== view.side))
    .map((vessel) => fan(nextMovesOf(view)(vessel), vessel.side === view.side ? 'chalk' : 'bad'));
  const armed = [...others, ...(own && speed ? [own] : [])].filter((vessel) => studied(vessel) || lenses.ranges);
  const planning = own && (speed ? ringing(view, own, speed) : plan && planOverlays(view, own, plan));
  return [
    ...landmarks(view),
    ...armed.flatMap((vessel) => arcs(view, vessel, studied(vessel) ? 'all' : 'lit')),
    ...fans,
    ...attackInQuestion(view, (id) => {
      const vessel = figureById(view, id);
      return vessel && squareOf(vessel.at);
    }),
    ...(planning ?? []),
  ];
}
