import { type Distribution, distributionOf, mapValues } from '../dice/distribution.ts';
import type { Forecast, SideId } from '../match/table.ts';
import type { Harm } from './content.ts';
import { type Attack, attackOdds, chanceOf, harmOdds, type HarmOdds } from './core/attack.ts';
import type { Character } from './field.ts';

export interface Victim extends HarmOdds {
  readonly figure: string;
  readonly friendly: boolean;
}

/** It reckons with no card that is still secret. */
export interface MachinaForecast extends Forecast {
  /** The whole chain, if the command is an attack. */
  readonly attack: Attack | null;
  readonly victims: readonly Victim[];
  /** The Vitality regained, if the command heals. */
  readonly healing: Distribution | null;
}

export const NOTHING_AT_STAKE: MachinaForecast = {
  chance: 1,
  modifiers: [],
  expectedDamage: 0,
  expectedFriendlyDamage: 0,
  attack: null,
  victims: [],
  healing: null,
};

export function attackForecast(attack: Attack, target: Character): MachinaForecast {
  const odds = attackOdds(attack, target.vitality);
  return {
    ...NOTHING_AT_STAKE,
    chance: chanceOf(attack.roll),
    modifiers: attack.roll.parts,
    expectedDamage: odds.mean,
    attack,
    victims: [{ figure: target.id, friendly: false, ...odds }],
  };
}

export function healingForecast(dice: string, lost: number): MachinaForecast {
  return { ...NOTHING_AT_STAKE, healing: mapValues(distributionOf(dice), (rolled) => Math.min(rolled, lost)) };
}

/** Damage that needs no roll to hit: steam, a rolling barrel, a bomb. */
export interface Hazard {
  readonly dice: string;
  readonly harm: Harm;
  readonly caught: readonly Character[];
}

export function hazardForecast(side: SideId, { dice, harm, caught }: Hazard): MachinaForecast {
  const victims = caught.map((figure): Victim => {
    const damage = mapValues(distributionOf(dice), (rolled) => Math.max(0, rolled - figure.profile.armour[harm]));
    return { figure: figure.id, friendly: figure.side === side, ...harmOdds(damage, figure.vitality) };
  });
  const damageTo = (friendly: boolean): number =>
    victims.reduce((sum, victim) => sum + (victim.friendly === friendly ? victim.mean : 0), 0);
  return { ...NOTHING_AT_STAKE, victims, expectedDamage: damageTo(false), expectedFriendlyDamage: damageTo(true) };
}
