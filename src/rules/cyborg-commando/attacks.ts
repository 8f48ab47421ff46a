import { figureById } from '../match/figures.ts';
import type { CommandOf } from './commands.ts';
import { isDoubles, rollD10x } from './d10x.ts';
import { armOf, type Field, type Fighter, isEnraged, isStanding } from './field.ts';
import { shotForecast } from './forecast.ts';
import type { Play } from './play.ts';
import { damageOn, mostPad, reachRefusal, type Shot, targetsOf, testOf, verdictOn, victimsOf } from './shot.ts';
import { rollSpecialEffect } from './special-effects.ts';

type Attack = CommandOf<'attack'>;

export function shotOf(field: Field, { figure, weapon, target, pad }: Attack): Shot {
  const attacker = figureById(field, figure)!;
  return { attacker, weapon: armOf(attacker, weapon)!.weapon, target: figureById(field, target)!, pad };
}

export function attacksWith(field: Field, attacker: Fighter, id: string): Attack[] {
  const { weapon, destroyed } = armOf(attacker, id)!;
  if (destroyed) return [];
  const pads = Array.from({ length: Math.max(0, mostPad(attacker, weapon) + 1) }, (_, pad) => pad);
  return targetsOf(field, attacker, weapon).flatMap((target) =>
    pads.map((pad): Attack => ({ type: 'attack', figure: attacker.id, weapon: id, target: target.id, pad })),
  );
}

/** Of an attack that is due. */
export function attackRefusal(field: Field, attack: Attack): string | null {
  if (!figureById(field, attack.target)) return `There is no figure ${JSON.stringify(attack.target)}.`;
  const { attacker, weapon, target, pad } = shotOf(field, attack);
  if (pad > mostPad(attacker, weapon))
    return attacker.profile.kind === 'cyborg' ? 'Not enough PU for that PAD.' : 'Only a cyborg has PAD.';
  if (targetsOf(field, attacker, weapon).includes(target)) return null;
  if (!isStanding(target) || target.ip === 0) return `${target.name} is not in the fight.`;
  return (
    reachRefusal(field, attacker.at, weapon, target.at) ??
    (isEnraged(field, attacker)
      ? `${attacker.name} is enraged, and attacks the nearest.`
      : `${target.name} is an ally.`)
  );
}

export function makeAttack(play: Play, attack: Attack): void {
  const { field } = play;
  const shot = shotOf(field, attack);
  const { attacker, weapon, target, pad } = shot;
  const { chance, modifiers, expectedDamage } = shotForecast(field, shot);
  const test = testOf(field, shot);
  const fall = rollD10x(play.cup);
  const verdict = verdictOn(fall, test);
  attacker.pu -= weapon.power + pad;
  attacker.inHand = weapon.id;
  attacker.arms = attacker.arms.map((arm) =>
    arm.weapon === weapon && arm.uses !== null ? { ...arm, uses: arm.uses - 1 } : arm,
  );
  play.tell({
    type: 'attack',
    rule: verdict === 'clean-miss' ? 'cyborg/clean-miss' : 'cyborg/defense-values',
    chance,
    hit: verdict === 'hit',
    ...fall,
    phase: field.phase,
    figure: attacker.id,
    weapon: weapon.id,
    target: target.id,
    modifiers,
    test,
    verdict,
    power: weapon.power + pad,
    pu: attacker.pu,
    expectedDamage,
  });
  for (const victim of victimsOf(field, shot)) {
    const against = testOf(field, shot, victim);
    if (verdictOn(fall, against) !== 'hit') continue;
    const special = field.options.specialEffects && isDoubles(fall);
    const doubled = special && rollSpecialEffect(play, victim, attacker.at) === 'doubled';
    const amount = damageOn(fall, against) * (doubled ? 2 : 1);
    victim.ip = Math.max(0, victim.ip - amount);
    const harm = { figure: victim.id, by: attacker.id, form: weapon.form, amount, doubled, ip: victim.ip };
    play.tell({ type: 'damage', rule: 'cyborg/damage', ...harm });
  }
}
