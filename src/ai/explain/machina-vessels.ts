import type { Point } from '../../rules/board/square.ts';
import { landingChance } from '../../rules/machina-obscura/core/attack.ts';
import { isChoice } from '../../rules/machina-obscura/core/choices.ts';
import type { VesselCommand } from '../../rules/machina-vessels/commands.ts';
import { type Course, courseOf, helmsUpTo } from '../../rules/machina-vessels/course.ts';
import {
  actorOf,
  figureById,
  type Mount,
  standingEnemies,
  type Vessel,
  type VesselView,
} from '../../rules/machina-vessels/field.ts';
import {
  attackOf,
  bearingRefusal,
  inArc,
  lengthsBetween,
  mountRefusal,
  rakes,
} from '../../rules/machina-vessels/gunnery.ts';
import { SPEED_NAMES, turnAt } from '../../rules/machina-vessels/speed.ts';
import { LENGTH } from '../../rules/open-field/chart.ts';
import { span } from '../../rules/open-field/geometry.ts';
import { bestOf, mostOf } from '../best.ts';
import { objectivesOf } from '../mission.ts';
import { aside, boostsOf, cardDeed, effectOf, oddsOf, passesWithoutRemark, runsOn, strikeOf } from './cards.ts';
import type { Act, Explainer, Line, Reason } from './explainer.ts';
import { plainly, sheltering, striking } from './reasons.ts';
import { possessive } from './words.ts';

type VesselAct = Act<VesselView, VesselCommand>;
type VesselLine = Line<VesselView, VesselCommand>;

const LEVEL_DEEDS = { under: 'dives', surface: 'surfaces', low: 'descends', high: 'climbs' } as const;

const partName = (id: string): string => id.replace(/^all-/, '').replace(/(?<!anti)-/g, ' ');
const inLengths = (lengths: number): string => `${lengths.toFixed(1)} lengths`;
const turning = (steps: number): string => `${15 * Math.abs(steps)}° to ${steps < 0 ? 'port' : 'starboard'}`;

function actor({ view, command }: VesselAct): Vessel | undefined {
  return command.type === 'ring' ? figureById(view, command.vessel) : isChoice(command) ? undefined : actorOf(view);
}

function deedOf({ view, command }: VesselAct): string {
  switch (command.type) {
    case 'ring':
      return `rings ${SPEED_NAMES[command.speed]}`;
    case 'sail': {
      const { first, second } = command;
      const turns = [first !== 0 && turning(first), second !== 0 && `${turning(second)} halfway`].filter(Boolean);
      return turns.length > 0 ? `turns ${turns.join(', then ')}` : 'holds its course';
    }
    case 'fire':
      return `fires the ${partName(command.mount)} at ${figureById(view, command.target)!.name}`;
    case 'reload':
      return `reloads the ${partName(command.mount)}`;
    case 'repair':
      return command.fault === 'fire' ? 'puts out the fire' : `repairs the ${partName(command.fault)}`;
    case 'change-level':
      return LEVEL_DEEDS[command.level];
    default:
      return cardDeed(view, command);
  }
}

function shotsAt(view: VesselView, attacker: Vessel, target: Vessel): { mount: Mount; chance: number }[] {
  return attacker.mounts
    .filter((mount) => !mountRefusal(mount) && !bearingRefusal(view, attacker, mount, target))
    .map((mount) => ({
      mount,
      chance: landingChance(attackOf(view, attacker, mount, target, boostsOf(view, attacker))),
    }));
}

function bearing(view: VesselView, there: Vessel, aimsAt?: VesselCommand): (Reason & { chance: number }) | null {
  const shots = standingEnemies(view, there.side).flatMap((target) =>
    shotsAt(view, there, target).map((shot) => ({ ...shot, target })),
  );
  const meant = shots.find(
    ({ mount, target }) => aimsAt?.type === 'fire' && aimsAt.mount === mount.id && aimsAt.target === target.id,
  );
  const shot = meant ?? bestOf(shots, ({ chance }) => chance);
  if (!shot) return null;
  const { mount, target, chance } = shot;
  const deed = rakes(there, mount, target)
    ? `crosses ${possessive(target.name)} ${inArc(target, 'bow', there.at) ? 'bow' : 'stern'} to rake her`
    : `brings the ${partName(mount.id)} to bear on ${target.name}`;
  return { ...striking(deed, { ...shot, pastDefence: true }), chance };
}

/** The objective's ground, in ruler lengths from a point. */
function groundOf(view: VesselView, { id, side }: Vessel): { place: string; gap: (at: Point) => number } | null {
  for (const goal of objectivesOf(view, side)) {
    if (goal.type === 'hold') {
      const centre = { x: goal.at.x * LENGTH, y: goal.at.y * LENGTH };
      return { place: 'the zone', gap: (at) => Math.max(0, span(at, centre) / LENGTH - goal.radius) };
    }
    if (goal.type !== 'exit' || (goal.figure ?? id) !== id) continue;
    const [left, top, width, height] = goal.area;
    const within = (value: number, from: number, size: number): number =>
      Math.max(from * LENGTH, Math.min((from + size) * LENGTH, value));
    const gap = (at: Point): number =>
      span(at, { x: within(at.x, left, width), y: within(at.y, top, height) }) / LENGTH;
    return { place: 'the exit', gap };
  }
  return null;
}

function headway(view: VesselView, here: Vessel, there: Vessel): Reason {
  const ground = groundOf(view, here);
  if (ground?.gap(there.at) === 0) return plainly(`keeps to ${ground.place}`, 'ground');
  if (ground && ground.gap(there.at) < ground.gap(here.at))
    return plainly(`makes for ${ground.place}: ${inLengths(ground.gap(there.at))} to go`, 'ground');
  const enemy = bestOf(standingEnemies(view, here.side), (other) => -lengthsBetween(there, other));
  if (!enemy) return plainly('looks for the enemy', 'ground');
  const gap = lengthsBetween(there, enemy);
  const deed = gap < lengthsBetween(here, enemy) ? 'closes on' : 'stands off from';
  return plainly(`${deed} ${enemy.name}: ${inLengths(gap)} away`, 'ground', enemy);
}

function courseIn(act: VesselAct): Course | null {
  const { view, command } = act;
  return command.type === 'sail' ? courseOf(view, actor(act)!, actor(act)!.speed, command) : null;
}

/** From the two poses, and the cards that the line has shown by its last command. */
function whySail(view: VesselView, here: Vessel, { end, struck }: Course, last: VesselAct): Reason {
  if (struck) return plainly(`runs into ${struck.name}`, 'ground', struck);
  const there = { ...here, ...end };
  const threats = standingEnemies(view, here.side).map((enemy) => ({
    enemy,
    before: mostOf(shotsAt(view, enemy, here), ({ chance }) => chance),
    after: mostOf(shotsAt(view, enemy, there), ({ chance }) => chance),
  }));
  return (
    bearing({ ...view, turn: last.view.turn }, there, last.command) ??
    sheltering('slips away', threats) ??
    headway(view, here, there)
  );
}

/** The best that any helm makes of the speed, with everyone else where they are now. */
function whyRing(view: VesselView, here: Vessel, speed: Vessel['speed']): Reason | null {
  const ends = helmsUpTo(turnAt(here, speed))
    .map((helm) => courseOf(view, here, speed, helm))
    .filter(({ ground, struck, offTheField }) => !ground && !struck && !offTheField)
    .map(({ end }) => ({ ...here, ...end, speed }));
  const gap =
    groundOf(view, here)?.gap ??
    ((at: Point): number => Math.min(...standingEnemies(view, here.side).map((enemy) => span(at, enemy.at))));
  const nearest = bestOf(ends, ({ at }) => -gap(at));
  const shots = ends.flatMap((there) => bearing(view, there) ?? []);
  const best = bestOf(shots, ({ chance }) => chance) ?? (nearest && headway(view, here, nearest));
  if (!best) return null;
  return { ...best, text: `at that speed${best.about.length > 0 ? ', if nobody else moves,' : ''} it ${best.text}` };
}

function reason(line: VesselLine): Reason | null {
  const [first, last] = [line[0]!, line.at(-1)!];
  const { view, command } = first;
  if (command.type === 'ring') return whyRing(view, actor(first)!, command.speed);
  if (command.type === 'sail') return whySail(view, actor(first)!, courseIn(first)!, last);
  if (passesWithoutRemark(first)) return null;
  const deed = deedOf(first);
  const attack = last.command.type === 'fire' && line.length <= 2 && oddsOf(last)?.attack;
  if (!attack) return effectOf(deed, first) ?? plainly(deed, 'ground');
  const target = figureById(view, attack.target)!;
  return striking(first === last ? deed : `${deed} to fire at ${target.name}`, strikeOf(attack, target));
}

export const vesselExplainer: Explainer<VesselView, VesselCommand> = {
  actor,
  runsOn,
  isSecret: ({ command }) => ['ring', 'place', 'pass'].includes(command.type),
  deeds: (line) => line.map(deedOf),
  reason,
  aside,
  marks(line) {
    const [[course], { command }] = [line.flatMap((act) => courseIn(act) ?? []), line.at(-1)!];
    return {
      target: command.type === 'fire' ? command.target : undefined,
      path: course?.poses.map(({ at }) => ({ x: at.x / LENGTH - 0.5, y: at.y / LENGTH - 0.5 })),
      heading: course?.end.heading,
    };
  },
};
