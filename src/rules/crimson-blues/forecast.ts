import type { Forecast, SideId } from '../match/table.ts';
import type { ArmourRow } from './armour.ts';
import type { Check } from './check.ts';
import type { Figure } from './figure.ts';
import type { HarmOdds } from './harm-odds.ts';

/** What an attack may do to one figure, misses included. */
export interface Victim extends HarmOdds {
  readonly figure: string;
  readonly friendly: boolean;
  readonly armour: ArmourRow;
}

/** A roll that the command makes for or against another figure. */
export interface SideRoll {
  readonly figure: string;
  readonly check: Check;
}

export interface CrimsonForecast extends Forecast {
  /** The actor's own d20, if it rolls one. */
  readonly check: Check | null;
  /** Hits that follow from one success: shots, pellets or 1. A Frenzy rolls `tries` times. */
  readonly shots: number;
  readonly tries: number;
  readonly victims: readonly Victim[];
  readonly others: readonly SideRoll[];
}

export function victimOf(side: SideId, figure: Figure, armour: ArmourRow, harm: HarmOdds): Victim {
  return { figure: figure.id, friendly: figure.side === side, armour, ...harm };
}

type Parts = Partial<Pick<CrimsonForecast, 'check' | 'shots' | 'tries' | 'victims' | 'others'>>;

export function forecastOf(chance: number, parts: Parts): CrimsonForecast {
  const { check = null, shots = 1, tries = 1, victims = [], others = [] } = parts;
  const damageTo = (friendly: boolean): number =>
    victims.reduce((sum, victim) => sum + (victim.friendly === friendly ? victim.mean : 0), 0);
  return {
    chance,
    modifiers: check?.modifiers ?? [],
    expectedDamage: damageTo(false),
    expectedFriendlyDamage: damageTo(true),
    check,
    shots,
    tries,
    victims,
    others,
  };
}

export function chanceOfAny(chances: readonly number[]): number {
  return 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
}
