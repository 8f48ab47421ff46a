// An attack with all its numbers fixed, and its exact odds. The forecast and the dice both read this.
import { ALWAYS_ZERO, type Distribution, distributionOf, mapValues, mean, mixture } from '../../dice/distribution.ts';
import { type Modifier, totalOf } from '../../match/rule.ts';
import { sharedMemo } from '../../memo.ts';

/** A roll of the sum of its parts, or less. */
export interface Test {
  readonly kind: 'attack' | 'parry' | 'dodge';
  readonly parts: readonly Modifier[];
}

export interface Attack {
  readonly attacker: string;
  readonly target: string;
  readonly weapon: string;
  readonly ranged: boolean;
  readonly roll: Test;
  /** Null if the target has no weapon fit to parry. */
  readonly defence: Test | null;
  readonly criticalChances: number;
  readonly criticalNumbers: readonly number[];
  readonly damage: string;
  /** The Marksmanship share, in per cent. */
  readonly share: number;
  readonly armour: number;
  /** The Luck that the target may test if this would kill; null if it may not. */
  readonly luck: number | null;
}

export const TEST_DICE = { attack: '1W20', parry: '1W20', dodge: '3W6' } as const;
/** machina/dodge */
export const BEST_DODGE = 14;
const CRITICAL_NUMBERS = 2;

/** The first part is its base, which is listed even if it is 0. */
export function testOf(kind: Test['kind'], [base, ...others]: readonly Modifier[]): Test {
  return { kind, parts: [base!, ...others.filter(({ value }) => value !== 0)] };
}

export function needs(test: Test): number {
  return totalOf(test.parts);
}

/** machina/close-combat: there are no automatic hits or misses. */
export function chanceOfAtMost(dice: string, number: number): number {
  const distribution = distributionOf(dice);
  if (number >= distribution.length - 1) return 1;
  return dice === '1W20'
    ? Math.max(0, number) / 20
    : distribution.slice(0, Math.max(0, number + 1)).reduce((a, b) => a + b, 0);
}

export function chanceOf(test: Test): number {
  return chanceOfAtMost(TEST_DICE[test.kind], needs(test));
}

/** machina/critical: each chance is a W20 for one of two numbers, and several successes count once. */
export function criticalChance(chances: number): number {
  let none = 1;
  for (let i = 0; i < chances; i++) none *= 1 - CRITICAL_NUMBERS / 20;
  return 1 - none;
}

/** machina/damage: the share is rounded up; when critical, the dice are doubled first and it is rounded down. */
export function scaled(rolled: number, share: number, critical: boolean): number {
  return critical ? Math.floor((2 * rolled * share) / 100) : Math.ceil((rolled * share) / 100);
}

type Harm = Pick<Attack, 'damage' | 'share' | 'armour' | 'criticalChances'>;

const damages = sharedMemo<string, Distribution>(2000);

/** What an attack does once it has got past the parry or the dodge, before Luck. */
export function damageOnHit({ damage, share, armour, criticalChances }: Harm): Distribution {
  return damages.get(`${damage} ${share} ${armour} ${criticalChances}`, () => {
    const through = (critical: boolean): Distribution =>
      mapValues(distributionOf(damage), (rolled) => Math.max(0, scaled(rolled, share, critical) - armour));
    const critical = criticalChance(criticalChances);
    return mixture([
      [1 - critical, through(false)],
      [critical, through(true)],
    ]);
  });
}

export interface HarmOdds {
  /** Damage taken, misses counted as 0. */
  readonly distribution: Distribution;
  readonly mean: number;
  /** The chance that the target is out. */
  readonly out: number;
}

export function harmOdds(distribution: Distribution, vitality: number): HarmOdds {
  return { distribution, mean: mean(distribution), out: distribution.slice(vitality).reduce((a, b) => a + b, 0) };
}

/** The chance to hit, and not be parried or dodged. */
export function landingChance({ roll, defence }: Pick<Attack, 'roll' | 'defence'>): number {
  return chanceOf(roll) * (1 - (defence ? chanceOf(defence) : 0));
}

/** The whole chain, Luck included. With `lands` at 1, it is what is left to fear once the defence has failed. */
export function attackOdds(attack: Attack, vitality: number, lands = landingChance(attack)): HarmOdds {
  const lucky = attack.luck === null ? 0 : chanceOfAtMost('1W20', attack.luck);
  const onHit = damageOnHit(attack);
  const escapes = lucky * harmOdds(onHit, vitality).out;
  const afterLuck = onHit.map((chance, damage) => (damage >= vitality ? chance * (1 - lucky) : chance));
  return harmOdds(
    mixture([
      [1 - lands + lands * escapes, ALWAYS_ZERO],
      [lands, afterLuck],
    ]),
    vitality,
  );
}
