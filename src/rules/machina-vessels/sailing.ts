// Moving, firing and changing level, with the face-down cards that wait for them.
import { isStanding } from '../machina-obscura/core/card-play.ts';
import { mean, distributionOf } from '../dice/distribution.ts';
import type { Level } from './content.ts';
import { collisionDice, type Course, courseOf, type Helm, overflownBy } from './course.ts';
import { type Field, type Mount, standingEnemies, type Vessel, type VesselTask } from './field.ts';
import { attackOf, bearingRefusal, mountRefusal } from './gunnery.ts';
import { isKnownTo, sidesThatKnow } from './hiding.ts';
import { overlaps } from './hulls.ts';
import type { Play } from './play.ts';

export const SHOT_BOOSTS: readonly string[] = ['steady-aim', 'double-shot'];

export function mountOf(vessel: Vessel, id: string): Mount | undefined {
  return vessel.mounts.find((mount) => mount.id === id);
}

/** Uses up a shot, and lets the target take Evasive Action. A roll after that is no longer the command's own. */
export function declareShot(
  play: Play,
  attacker: Vessel,
  mount: Mount,
  target: Vessel,
  boosts: readonly string[],
  direct: boolean,
): void {
  if (mount.loaded !== null) play.changeMount(attacker, mount.id, { loaded: mount.loaded - 1 });
  play.expose(attacker);
  play.expose(target);
  const evades = play.seat(target.side).placed.includes('evasive-action');
  play.doNext({
    do: 'aim',
    attacker: attacker.id,
    mount: mount.id,
    target: target.id,
    boosts,
    direct: direct && !evades,
  });
  play.spring({ card: 'evasive-action', side: target.side, figure: target.id, target: attacker.id });
}

export function aim(play: Play, task: Extract<VesselTask, { do: 'aim' }>): void {
  const attacker = play.fighter(task.attacker);
  const attack = attackOf(play.field, attacker, mountOf(attacker, task.mount)!, play.fighter(task.target), task.boosts);
  play.doNext({ do: 'attack', attack, direct: task.direct, again: false });
}

/** The heaviest weapon that is ready and bears. */
export function heldFire(field: Field, watcher: Vessel, mover: Vessel): Mount | undefined {
  const weight = ({ weapon }: Mount): number => mean(distributionOf(weapon.damage));
  const ready = watcher.mounts.filter((mount) => !mountRefusal(mount) && !bearingRefusal(field, watcher, mount, mover));
  return isKnownTo(field, mover, watcher.side) ? ready.toSorted((a, b) => weight(b) - weight(a))[0] : undefined;
}

/** vessels/collision. Armour is no help. */
function collide(play: Play, vessel: Vessel, { ground, struck }: Course): void {
  const dice = collisionDice(vessel, vessel.speed);
  vessel.speed = 'full-stop';
  play.expose(vessel);
  if (struck) play.expose(struck);
  play.tell({ type: 'collision', rule: 'vessels/collision', figure: vessel.id, ground, struck: struck?.id ?? null });
  if (dice && struck) play.harmBy(struck.id, dice.dealt, 0, 'vessels/collision');
  if (dice) play.harmBy(vessel.id, dice.taken, 0, 'vessels/collision');
}

export function sail(play: Play, vessel: Vessel, helm: Helm): void {
  const { field } = play;
  const course = courseOf(field, vessel, vessel.speed, helm);
  const knew = sidesThatKnow(field, vessel);
  play.lookingOut(() => {
    vessel.at = course.end.at;
    vessel.heading = course.end.heading;
    // Only those who have it at both ends are shown the way between.
    const audience = sidesThatKnow(field, vessel).filter((side) => knew.includes(side));
    play.tellTo(audience, {
      type: 'sail',
      rule: 'vessels/moving',
      figure: vessel.id,
      poses: course.poses,
      speed: vessel.speed,
    });
  });
  play.changeTurn({ moved: true, overflown: overflownBy(field, vessel, course) });
  if (course.ground || course.struck) collide(play, vessel, course);
  if (course.offTheField) {
    Object.assign(vessel, { vitality: 0, retreated: true });
    play.tell({ type: 'retreat', rule: 'vessels/collision', figure: vessel.id });
  }
  if (!isStanding(vessel)) return;
  standingEnemies(field, vessel.side)
    .filter((enemy) => heldFire(field, enemy, vessel))
    .some((enemy) => play.spring({ card: 'hold-fire', side: enemy.side, figure: enemy.id, target: vessel.id }));
}

/** The vessel that is in the way on that level, if any is. */
export function blockerOn(field: Field, vessel: Vessel, level: Level): Vessel | undefined {
  return field.figures.find(
    (other) =>
      other.id !== vessel.id && isStanding(other) && other.level === level && overlaps(vessel.design, vessel, other),
  );
}

export function changeLevel(play: Play, vessel: Vessel, level: Level, forced: boolean): void {
  play.lookingOut(() => {
    vessel.level = level;
  });
  // The sea puts out a fire.
  vessel.burning &&= level !== 'under';
  play.tell({
    type: 'level',
    rule: vessel.design.kind === 'airship' ? 'vessels/altitude' : 'vessels/diving',
    figure: vessel.id,
    level,
    forced,
  });
}
