// Crimson Blues prints no rule for recovery, so that half of all wounds mend on the march is a house rule.
import { fullChp, fullHp } from '../../rules/crimson-blues/attributes.ts';
import { CREATURES, WEAPONS } from '../../rules/crimson-blues/content.ts';
import { type CrimsonState, figureById } from '../../rules/crimson-blues/field.ts';
import type { Arm, Figure } from '../../rules/crimson-blues/figure.ts';
import { creatureOf, muster } from '../../rules/crimson-blues/muster.ts';
import { figureSchema } from '../../rules/crimson-blues/scenario.ts';
import { type Wear, withWear } from '../../rules/crimson-blues/wear.ts';
import { type Carrier, NOT_LISTED, placed, type Soldier } from '../carrier.ts';

export function figureOf(soldier: Soldier): Figure {
  const written = figureSchema.parse(placed(soldier));
  const identity = { id: written.id, name: written.name, side: 'party', creature: creatureOf(written), unit: null };
  return withWear(muster(identity, written.at, written.worn), written);
}

function ammunitionIn(arms: readonly Arm[]): Wear['ammunition'] {
  return Object.fromEntries(
    arms.flatMap(({ weapon, loaded, reloads }) =>
      loaded === null ? [] : [[weapon.id, reloads === null ? { loaded } : { loaded, reloads }]],
    ),
  );
}

/** A magazine that is partly full is changed only if there is no end to the spare ones. */
function reloaded(arm: Arm): Arm {
  const { weapon, loaded, reloads } = arm;
  if (weapon.magazine === null || (reloads !== null && (reloads === 0 || loaded !== 0))) return arm;
  return { ...arm, loaded: weapon.magazine, reloads: reloads === null ? null : reloads - 1 };
}

function woundsOf({ creature, hp, chp }: Figure): { hp: number; chp: number } {
  return { hp: fullHp(creature) - hp, chp: fullChp(creature) - chp };
}

export const crimsonCarrier: Carrier = {
  figureSchema: figureSchema.refine(
    ({ creature, weapons = [] }) => CREATURES.has(creature) && weapons.every((id) => WEAPONS.has(id)),
    NOT_LISTED,
  ),
  woundKeys: ['wounds'],
  kitKeys: ['ammunition', 'dressings', 'smokeGrenades'],

  /** The winners hold the field, so whoever is only Downed is carried off it. */
  survivor(soldier, end) {
    const figure = figureById(end as CrimsonState, soldier.id)!;
    if (figure.condition === 'dead') return null;
    const { dressings, smokeGrenades, arms } = figure;
    return { ...soldier, wounds: woundsOf(figure), ammunition: ammunitionIn(arms), dressings, smokeGrenades };
  },

  marched(soldier) {
    const figure = figureOf(soldier);
    const { hp, chp } = woundsOf(figure);
    const wounds = { hp: Math.floor(hp / 2), chp: Math.floor(chp / 2) };
    return { ...soldier, wounds, ammunition: ammunitionIn(figure.arms.map(reloaded)) };
  },

  isFit: () => true,
};
