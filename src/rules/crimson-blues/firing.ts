// Pulling the trigger: ammunition, the roll, jams, and what a shot does to a creature in cover.
import type { Square } from '../board/square.ts';
import { armourRow } from './armour.ts';
import { blastVictims, explode } from './blast.ts';
import { type Check, rollCheck, save } from './check.ts';
import type { Weapon } from './content.ts';
import type { AttackMode } from './events.ts';
import type { Field } from './field.ts';
import { type Arm, armOf, type Figure, has, isStanding, isVehicle } from './figure.ts';
import { type CrimsonForecast, forecastOf, type Victim, victimOf } from './forecast.ts';
import { mixHarm } from './harm-odds.ts';
import { fallIfSpent, takeHit } from './harm.ts';
import { EVERYONE, type Play } from './play.ts';
import type { RuleId } from './rulebook.ts';
import { harmOnHit, type Shot, shotCheck, shotsOf } from './shot.ts';
import { expose, makeNoise } from './spotting.ts';

const ATTACK_RULES: Readonly<Record<AttackMode, RuleId>> = {
  'aimed-fire': 'crimson/aimed-fire',
  'reaction-fire': 'crimson/reaction-fire',
  'run-and-gun': 'crimson/run-and-gun',
  overwatch: 'crimson/abilities',
  'indirect-fire': 'crimson/indirect-fire',
  throw: 'crimson/frag',
  melee: 'crimson/melee',
  frenzy: 'crimson/frenzy',
  charge: 'crimson/charge',
  pounce: 'crimson/abilities',
  'stand-fast': 'crimson/charge',
};

/** crimson/reliability: why the weapon cannot attack now, or null if it can. */
export function armRefusal({ weapon, loaded, reloads, jammed }: Arm): string | null {
  if (jammed) return 'Jammed: clear it first.';
  if (loaded !== 0) return null;
  return weapon.kind === 'thrown' || reloads === 0 ? 'None left.' : 'Empty: reload first.';
}

export function spendAmmunition(play: Play, attacker: Figure, weapon: Weapon): void {
  expose(play, attacker);
  const loaded = armOf(attacker, weapon.id)?.loaded;
  if (loaded) play.changeArm(attacker, weapon.id, { loaded: loaded - 1 });
}

interface Attack {
  readonly mode: AttackMode;
  readonly attacker: Figure;
  readonly weapon: Weapon;
  readonly target: Figure | null;
  readonly at: Square;
  readonly check: Check;
  readonly shots: number;
  /** False for a roll that is not the direct result of its command. */
  readonly direct: boolean;
  /** What this one roll may do, hidden figures included. */
  readonly victims: readonly Victim[];
}

/** Makes any attack's one check, and says whether it hit. */
export function rollAttack(play: Play, attack: Attack): boolean {
  const { mode, attacker, weapon, target, at, check, shots, direct, victims } = attack;
  spendAmmunition(play, attacker, weapon);
  if (target) expose(play, target);
  // Everyone is told, so the sum must not give away a figure that is hidden from anyone.
  const reckoned = victims.filter(
    ({ figure, friendly }) => !friendly && play.figure(figure).knownTo.length === play.field.sides.length,
  );
  const roll = rollCheck(play.cup, check);
  play.tell(EVERYONE, {
    type: 'attack',
    rule: ATTACK_RULES[mode],
    mode,
    attacker: attacker.id,
    weapon: weapon.id,
    target: target?.id ?? null,
    at,
    shots,
    roll,
    chance: roll.chance,
    hit: roll.success,
    direct,
    expectedDamage: reckoned.reduce((sum, { mean }) => sum + mean, 0),
    reckoned: reckoned.map(({ figure }) => figure),
  });
  if (weapon.magazine === null) return roll.success;
  if (roll.face <= (armOf(attacker, weapon.id)?.worn ? 3 : 1)) {
    play.changeArm(attacker, weapon.id, { jammed: true });
    play.tell(EVERYONE, {
      type: 'weapon',
      rule: 'crimson/reliability',
      figure: attacker.id,
      weapon: weapon.id,
      change: 'jammed',
    });
  }
  return roll.success;
}

export function canBeSuppressed(figure: Figure): boolean {
  return isStanding(figure) && !isVehicle(figure) && !has(figure, 'suppressed');
}

export function suppress(play: Play, figure: Figure, rule: RuleId): void {
  play.setStatus(figure, 'suppressed', true, rule);
  play.setStatus(figure, 'overwatch', false, rule);
}

/** crimson/flanking: whether this shot, hit or miss, also tests the target's nerve. */
export function demoralises(field: Field, { cover, target }: Shot): boolean {
  return cover === 'flanked' && target.demoralisedIn < field.round && canBeSuppressed(target);
}

export function fire(play: Play, shot: Shot, direct: boolean): void {
  const { mode, firer, weapon, target } = shot;
  const check = shotCheck(shot);
  const { shots, victims } = shotForecast(play.field, shot);
  if (rollAttack(play, { mode, attacker: firer, weapon, target, at: target.at, check, shots, direct, victims })) {
    if (weapon.burst) explode(play, weapon, target.at, null);
    else for (let i = 0; i < shots; i++) takeHit(play, target, weapon, 'shot');
    fallIfSpent(play, target);
  }
  makeNoise(play, firer.at);
  if (demoralises(play.field, shot)) {
    target.demoralisedIn = play.field.round;
    if (!play.test(target, save(target.creature, 'willpower'), 'demoralise', 'crimson/flanking'))
      suppress(play, target, 'crimson/flanking');
  }
  if (has(target, 'cover')) play.setStatus(target, 'fixed', true, 'crimson/flanking');
}

export function shotForecast(field: Field, shot: Shot): CrimsonForecast {
  const { firer, weapon, target } = shot;
  const check = shotCheck(shot);
  const victims = weapon.burst
    ? blastVictims(field, firer.side, weapon, [[check.chance, target.at]])
    : [
        victimOf(
          firer.side,
          target,
          armourRow(target.creature.armour, weapon.penetration),
          mixHarm([[check.chance, harmOnHit(shot, field.options.criticalsAllToChp)]]),
        ),
      ];
  const others = demoralises(field, shot) ? [{ figure: target.id, check: save(target.creature, 'willpower') }] : [];
  return forecastOf(check.chance, { check, shots: shotsOf(shot), victims, others });
}
