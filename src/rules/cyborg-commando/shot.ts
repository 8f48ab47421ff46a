// One attack's numbers. The forecast and the real roll both read them.
import { sees, sightOf } from '../board/sight.ts';
import { distance, type Square } from '../board/square.ts';
import { type Distribution, mapValues, mean, mixture } from '../dice/distribution.ts';
import { type Modifier, totalOf } from '../match/rule.ts';
import type { Form, Weapon } from './content.ts';
import { chanceThat, type D10x, distributionOver, EVERY_D10X, isDoubles } from './d10x.ts';
import { boardFor, type Field, type Fighter, isEnraged, isStanding } from './field.ts';

export const MOST_PAD = 10;
export const PER_COVER = -3;
export const LONG_RANGE = -5;
const DAZZLED = -10;
const PER_CRACK = -5;
/** Two faces of every table of special effects double the damage. */
const DOUBLING_CHANCE = 0.2;

/** All that the dice are compared with. */
export interface Test {
  readonly rating: number;
  readonly bonus: number;
  readonly defence: number;
  readonly damage: Weapon['damage'];
  readonly damageModifier: number;
}

export interface Shot {
  readonly attacker: Fighter;
  readonly weapon: Weapon;
  readonly target: Fighter;
  readonly pad: number;
}

export type Verdict = 'clean-miss' | 'miss' | 'hit';

/** cyborg/clean-miss, then cyborg/defense-values. */
export function verdictOn({ roll }: D10x, { rating, bonus, defence }: Test): Verdict {
  if (roll <= rating) return 'clean-miss';
  return roll + bonus >= defence ? 'hit' : 'miss';
}

/** cyborg/damage: fixed, or the roll as it fell. */
export function damageOn(fall: D10x, test: Test): number {
  if (verdictOn(fall, test) !== 'hit') return 0;
  return test.damage === 'standard' ? Math.max(0, fall.roll + test.damageModifier) : test.damage;
}

export function hitChance(test: Test): number {
  return chanceThat((fall) => verdictOn(fall, test) === 'hit');
}

export function specialChance(test: Test): number {
  return chanceThat((fall) => isDoubles(fall) && verdictOn(fall, test) === 'hit');
}

/** The lowest roll that hits, or null if none does. */
export function rollNeeded(test: Test): number | null {
  const hits = EVERY_D10X.filter((fall) => verdictOn(fall, test) === 'hit');
  return hits.length > 0 ? Math.min(...hits.map(({ roll }) => roll)) : null;
}

export function damageOdds(test: Test, specialEffects: boolean): Distribution {
  const plain = distributionOver((fall) => damageOn(fall, test));
  if (!specialEffects) return plain;
  const doubled = distributionOver((fall) => damageOn(fall, test) * (isDoubles(fall) ? 2 : 1));
  return mixture([
    [1 - DOUBLING_CHANCE, plain],
    [DOUBLING_CHANCE, doubled],
  ]);
}

/** The mean damage that counts, which is no more than the target has left. */
export function usefulDamage(odds: Distribution, ip: number): number {
  return mean(mapValues(odds, (damage) => Math.min(damage, ip)));
}

export function defenceOf({ profile, marks }: Fighter, form: Form): number {
  return profile.defences[form] + PER_CRACK * marks.cracks;
}

/** cyborg/cover-range */
function coverAndRange(field: Field, { attacker, weapon, target }: Shot): Modifier[] {
  if (weapon.kind === 'physical') return [];
  const rule = 'cyborg/cover-range';
  const apart = distance(attacker.at, target.at);
  const ignoresCover = weapon.form === 'sonic' || weapon.burst > 0;
  const cover = ignoresCover ? 0 : sightOf(boardFor(field), attacker.at, target.at).cover;
  return [
    { value: PER_COVER * cover, name: 'Cover', reason: `${cover} × ${-PER_COVER}`, rule },
    {
      value: 2 * apart > weapon.range ? LONG_RANGE : 0,
      name: 'Long range',
      reason: `${apart} m is over half of ${weapon.range}`,
      rule,
    },
  ];
}

export function shotModifiers(field: Field, shot: Shot): Modifier[] {
  const dazzled = shot.attacker.marks.dazzledIn.includes(field.round);
  return [
    ...coverAndRange(field, shot),
    { value: dazzled ? DAZZLED : 0, name: 'Dazzled', reason: 'for this turn', rule: 'cyborg/special-effects' },
    { value: shot.pad, name: 'PAD', reason: `${shot.pad} extra PU`, rule: 'cyborg/pad' },
  ].filter(({ value }) => value !== 0);
}

/** A burst's one roll is set against the Defense Value of each figure that it catches. */
export function testOf(field: Field, shot: Shot, victim: Fighter = shot.target): Test {
  return {
    rating: shot.attacker.profile.cr,
    bonus: totalOf(shotModifiers(field, shot)),
    defence: defenceOf(victim, shot.weapon.form),
    damage: shot.weapon.damage,
    damageModifier: shot.weapon.modifier,
  };
}

function canBeHurt(figure: Fighter): boolean {
  return isStanding(figure) && figure.ip > 0;
}

/** The target first, and then anyone else in the burst, the attacker included. */
export function victimsOf(field: Field, { weapon, target }: Shot): Fighter[] {
  const near = (at: Square): boolean => distance(at, target.at) <= weapon.burst && sees(boardFor(field), at, target.at);
  return [target, ...field.figures.filter((other) => other.id !== target.id && canBeHurt(other) && near(other.at))];
}

export function reachRefusal(field: Field, from: Square, weapon: Weapon, to: Square): string | null {
  const apart = distance(from, to);
  if (apart > weapon.range) return `Out of range: ${apart} m, and it reaches ${weapon.range}.`;
  return sees(boardFor(field), from, to) ? null : 'Out of sight.';
}

/** Enemies in reach; for an enraged alien, the nearest figures of any side. */
export function targetsOf(field: Field, attacker: Fighter, weapon: Weapon): Fighter[] {
  const enraged = isEnraged(field, attacker);
  const inReach = field.figures.filter(
    (other) =>
      other.id !== attacker.id &&
      (enraged || other.side !== attacker.side) &&
      canBeHurt(other) &&
      !reachRefusal(field, attacker.at, weapon, other.at),
  );
  if (!enraged) return inReach;
  const nearest = Math.min(...inReach.map(({ at }) => distance(attacker.at, at)));
  return inReach.filter(({ at }) => distance(attacker.at, at) === nearest);
}

/** cyborg/pad, after cyborg/power. Below 0 if the weapon itself cannot be paid for. */
export function mostPad({ profile, pu }: Fighter, weapon: Weapon): number {
  return Math.min(profile.kind === 'cyborg' ? MOST_PAD : 0, pu - weapon.power);
}
