import { type Distribution, mean } from '../dice/distribution.ts';
import type { Forecast } from '../match/table.ts';
import { checkChance } from './d10x.ts';
import type { Field } from './field.ts';
import { damageOdds, hitChance, type Shot, shotModifiers, type Test, testOf, victimsOf } from './shot.ts';

interface Victim {
  readonly figure: string;
  readonly friendly: boolean;
  readonly chance: number;
  /** Special effects counted. */
  readonly distribution: Distribution;
  readonly mean: number;
  readonly falls: number;
}

export interface CyborgForecast extends Forecast {
  /** Against the target; null for a check. */
  readonly test: Test | null;
  /** The target first. */
  readonly victims: readonly Victim[];
}

export function shotForecast(field: Field, shot: Shot): CyborgForecast {
  const victims = victimsOf(field, shot).map((victim): Victim => {
    const test = testOf(field, shot, victim);
    const distribution = damageOdds(test, field.options.specialEffects);
    return {
      figure: victim.id,
      friendly: victim.side === shot.attacker.side,
      chance: hitChance(test),
      distribution,
      mean: mean(distribution),
      falls: distribution.slice(victim.ip).reduce((sum, chance) => sum + chance, 0),
    };
  });
  const total = (friendly: boolean): number =>
    victims.reduce((sum, victim) => sum + (victim.friendly === friendly ? victim.mean : 0), 0);
  return {
    chance: victims[0]!.chance,
    modifiers: shotModifiers(field, shot),
    expectedDamage: total(false),
    expectedFriendlyDamage: total(true),
    test: testOf(field, shot),
    victims,
  };
}

export function checkForecast(score: number): CyborgForecast {
  const nothing = { modifiers: [], expectedDamage: 0, expectedFriendlyDamage: 0, test: null, victims: [] };
  return { ...nothing, chance: checkChance(score) };
}
