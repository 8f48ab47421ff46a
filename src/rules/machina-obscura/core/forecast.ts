import { type Distribution, distributionOf, mapValues } from '../../dice/distribution.ts';
import type { Forecast } from '../../match/table.ts';
import { type Attack, attackOdds, chanceOf, type HarmOdds } from './attack.ts';
import type { Fighter } from './card-play.ts';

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

export function attackForecast(attack: Attack, target: Fighter): MachinaForecast {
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

/** For damage that needs no roll to hit. */
export function harmForecast(victims: readonly Victim[]): MachinaForecast {
  const damageTo = (friendly: boolean): number =>
    victims.reduce((sum, victim) => sum + (victim.friendly === friendly ? victim.mean : 0), 0);
  return { ...NOTHING_AT_STAKE, victims, expectedDamage: damageTo(false), expectedFriendlyDamage: damageTo(true) };
}
