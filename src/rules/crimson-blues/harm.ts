// Hits, wounds, falling and getting up again.
import { armourRow, criticalShare, damageThrough, saveResult } from './armour.ts';
import { fullHp } from './attributes.ts';
import type { EventOf } from './events.ts';
import { type Figure, isDowned, isStanding, isVehicle } from './figure.ts';
import type { Play } from './play.ts';
import { expose } from './spotting.ts';

const TURNS_TO_LIVE = 3;
const SPECIAL_DAMAGE = { burning: '1d6', bleeding: '2' } as const;
export const DRESSING = '1d6';

export interface Blow {
  readonly damage: string;
  readonly penetration: number;
}

export function setCondition(play: Play, figure: Figure, condition: Figure['condition']): void {
  figure.condition = condition;
  figure.turnsToLive = condition === 'downed' ? TURNS_TO_LIVE : 0;
  figure.statuses = [];
  play.tell(figure.knownTo, { type: 'condition', rule: 'crimson/downed', figure: figure.id, condition });
}

/** crimson/downed. Called once an attack is over, because a whole burst lands before anyone falls. */
export function fallIfSpent(play: Play, figure: Figure): void {
  if (!isStanding(figure) || (figure.hp > 0 && figure.chp > 0)) return;
  expose(play, figure);
  setCondition(play, figure, isVehicle(figure) ? 'dead' : 'downed');
}

/** crimson/armour-save: one hit meets one d6, and rolls damage if it gets through. Returns the damage done. */
export function takeHit(play: Play, figure: Figure, blow: Blow, source: EventOf<'hit'>['source']): number {
  const armour = armourRow(figure.creature.armour, blow.penetration);
  const face = play.cup.die(6);
  const result = saveResult(armour, face);
  const thrown = result === 'saved' ? null : play.cup.roll(blow.damage);
  const damage = thrown ? damageThrough(armour, thrown.total) : 0;
  const chpLost = result === 'critical' ? criticalShare(damage, play.field.options.criticalsAllToChp) : 0;
  figure.hp = Math.max(0, figure.hp - (damage - chpLost));
  figure.chp = Math.max(0, figure.chp - chpLost);
  play.tell(figure.knownTo, {
    type: 'hit',
    rule: result === 'critical' ? 'crimson/critical-hit' : 'crimson/armour-save',
    figure: figure.id,
    source,
    armour,
    face,
    result,
    thrown,
    hpLost: damage - chpLost,
    chpLost,
    hp: figure.hp,
    chp: figure.chp,
  });
  // The last of the crew fights on for as long as the Vehicle does.
  if (result === 'critical' && figure.crew > 1) {
    figure.crew--;
    play.tell(figure.knownTo, { type: 'crew-lost', rule: 'crimson/units', figure: figure.id, crew: figure.crew });
  }
  return damage;
}

/** crimson/special-damage: Burning and Bleeding take their toll, with no armour save. */
export function sufferSpecialDamage(play: Play, figure: Figure): void {
  for (const status of ['burning', 'bleeding'] as const) {
    if (!figure.statuses.includes(status)) continue;
    const thrown = play.cup.roll(SPECIAL_DAMAGE[status]);
    figure.hp = Math.max(0, figure.hp - thrown.total);
    const { id, hp, chp } = figure;
    play.tell(figure.knownTo, { type: 'suffer', rule: 'crimson/special-damage', figure: id, status, thrown, hp, chp });
  }
  fallIfSpent(play, figure);
}

/** A dressing from a medic's kit gives back HP, and gets a Downed creature up with at least 1 CHP. */
export function dress(play: Play, medic: Figure, patient: Figure): void {
  const thrown = play.cup.roll(DRESSING);
  const revived = isDowned(patient);
  medic.dressings--;
  patient.hp = Math.min(fullHp(patient.creature), patient.hp + thrown.total);
  patient.chp = Math.max(1, patient.chp);
  const { id, hp, chp } = patient;
  const rule = revived ? 'crimson/downed' : 'crimson/abilities';
  play.tell(patient.knownTo, { type: 'heal', rule, figure: id, medic: medic.id, thrown, revived, hp, chp });
  if (revived) setCondition(play, patient, 'standing');
}
