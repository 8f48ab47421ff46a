// What gunfire and collisions are worth, from the rules' exact odds.
import { distributionOf } from '../../rules/dice/distribution.ts';
import { harmOdds, landingChance } from '../../rules/machina-obscura/core/attack.ts';
import { collisionDice } from '../../rules/machina-vessels/course.ts';
import type { Field, Mount, Vessel } from '../../rules/machina-vessels/field.ts';
import { attackOf, bearingRefusal, inArc, lengthsBetween } from '../../rules/machina-vessels/gunnery.ts';
import { isNamedByObjective } from '../../rules/match/objectives.ts';
import { mostOf } from '../best.ts';
import { harmFrom, harmOnHit, worthOf } from '../machina-obscura/harm.ts';
import { STAKE } from '../machina-obscura/weights.ts';
import type { Move } from './seamanship.ts';
import { SEAMANSHIP } from './weights.ts';

/** How many ordinary vessels this one counts as. */
export function stakeIn(field: Field, { id, vitality, design }: Vessel): number {
  return (isNamedByObjective(field, id) ? STAKE.decisive : 1) * (1 + STAKE.wounded * (1 - vitality / design.hull));
}

export function bears(
  field: Field,
  attacker: Vessel,
  mount: Mount,
  target: Vessel,
  overflown: readonly string[],
): boolean {
  // Most mounts fail one of these, which are quicker than wording a refusal.
  const hopeless =
    mount.weapon.kind !== 'bomb' &&
    (lengthsBetween(attacker, target) > mount.weapon.reach || !inArc(attacker, mount.arc, target.at));
  return !hopeless && !bearingRefusal(field, attacker, mount, target, overflown);
}

export function shotWorth(
  field: Field,
  attacker: Vessel,
  mount: Mount,
  target: Vessel,
  boosts: readonly string[] = [],
): number {
  const attack = attackOf(field, attacker, mount, target, boosts);
  return landingChance(attack) * worthOf(harmOnHit(attack, target.vitality), stakeIn(field, target));
}

/** A whole turn's AP spent on the one weapon that does most. */
export function volleyWorth(field: Field, attacker: Vessel, target: Vessel, overflown: readonly string[] = []): number {
  return mostOf(attacker.mounts, (mount) => {
    if (mount.damaged || mount.loaded === 0 || !bears(field, attacker, mount, target, overflown)) return 0;
    const shots = Math.min(mount.loaded ?? Infinity, Math.floor(attacker.design.ap / mount.weapon.ap));
    return shots * shotWorth(field, attacker, mount, target);
  });
}

/** What striking another vessel gains: usually less than nothing, but a ram may pay. */
export function collisionWorth(field: Field, { course: { struck }, ended, speed }: Move): number {
  if (!struck) return 0;
  const dice = collisionDice(ended, speed);
  if (!dice) return -SEAMANSHIP.stopped;
  const hurt = (vessel: Vessel, thrown: string): number =>
    worthOf(harmFrom(harmOdds(distributionOf(thrown), vessel.vitality), vessel.vitality), stakeIn(field, vessel));
  return (
    (struck.side === ended.side ? -1 : 1) * hurt(struck, dice.dealt) -
    SEAMANSHIP.ownDamage * hurt(ended, dice.taken) -
    SEAMANSHIP.stopped
  );
}
