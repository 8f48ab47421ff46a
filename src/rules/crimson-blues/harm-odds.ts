// Exact odds of what a number of hits will do, by convolution.
import {
  ALWAYS_ZERO,
  convolve,
  type Distribution,
  distributionOf,
  mapValues,
  mean,
  mixture,
  zeros,
} from '../dice/distribution.ts';
import { sharedMemo } from '../memo.ts';
import { type ArmourRow, criticalShare, damageThrough } from './armour.ts';

/** Hits of one kind, each of which meets its own armour save. */
export interface Volley {
  readonly damage: string;
  readonly armour: ArmourRow;
  /** How many hits there are. */
  readonly count: Distribution;
}

export interface Health {
  readonly hp: number;
  readonly chp: number;
}

export interface HarmOdds {
  /** Damage to HP and CHP together. */
  readonly distribution: Distribution;
  readonly mean: number;
  /** The chance of at least one Critical Hit. */
  readonly critical: number;
  /** The chance that the target is Downed. */
  readonly down: number;
}

export const NO_HARM: HarmOdds = { distribution: ALWAYS_ZERO, mean: 0, critical: 0, down: 0 };

export function exactly(count: number): Distribution {
  return [...zeros(count), 1];
}

/** How many of several tries succeed. */
export function successes(tries: number, chance: number): Distribution {
  return Array.from({ length: tries }).reduce<Distribution>((sum) => convolve(sum, [1 - chance, chance]), ALWAYS_ZERO);
}

function sharesOf({ savesOn, criticalOn }: ArmourRow): { saved: number; wound: number; critical: number } {
  return { saved: (7 - savesOn) / 6, wound: (savesOn - 1 - criticalOn) / 6, critical: criticalOn / 6 };
}

function damageOf({ damage, armour }: Volley): Distribution {
  return mapValues(distributionOf(damage), (rolled) => damageThrough(armour, rolled));
}

/** The states after 0, 1, 2… hits, each with the chance that there are that many. */
function afterEachCount<Value>(start: Value, count: Distribution, hit: (before: Value) => Value): [number, Value][] {
  let value = start;
  return count.map((chance, hits) => [chance, hits === 0 ? value : (value = hit(value))]);
}

export function totalDamage(volleys: readonly Volley[]): Distribution {
  return volleys.reduce((before, volley) => {
    const { saved } = sharesOf(volley.armour);
    const oneHit = mixture([
      [saved, ALWAYS_ZERO],
      [1 - saved, damageOf(volley)],
    ]);
    return mixture(afterEachCount(before, volley.count, (sum) => convolve(sum, oneHit)));
  }, ALWAYS_ZERO);
}

export function criticalChance(volleys: readonly Volley[]): number {
  const none = ({ armour, count }: Volley): number =>
    afterEachCount(1, count, (chance) => chance * (1 - sharesOf(armour).critical)).reduce(
      (sum, [a, b]) => sum + a * b,
      0,
    );
  return 1 - volleys.reduce((chance, volley) => chance * none(volley), 1);
}

/** A table of the chances to be standing with so much HP and CHP lost, at index `hpLost × chp + chpLost`. */
function standingAfterHit(before: Distribution, volley: Volley, { hp, chp }: Health, allToChp: boolean): Distribution {
  const { saved, wound, critical } = sharesOf(volley.armour);
  const damage = damageOf(volley);
  const after = zeros(hp * chp).map((_, i) => (before[i] ?? 0) * saved);
  before.forEach((chance, i) => {
    if (chance === 0) return;
    const [hpLost, chpLost] = [Math.floor(i / chp), i % chp];
    for (let amount = 0; amount < damage.length; amount++) {
      const toChp = criticalShare(amount, allToChp);
      if (hpLost + amount < hp) after[i + amount * chp]! += chance * wound * damage[amount]!;
      if (hpLost + amount - toChp < hp && chpLost + toChp < chp) {
        after[i + (amount - toChp) * chp + toChp]! += chance * critical * damage[amount]!;
      }
    }
  });
  return after;
}

function downChance(volleys: readonly Volley[], health: Health, allToChp: boolean): number {
  const standing = volleys.reduce(
    (before, volley) =>
      mixture(afterEachCount(before, volley.count, (table) => standingAfterHit(table, volley, health, allToChp))),
    ALWAYS_ZERO,
  );
  const down = 1 - standing.reduce((sum, chance) => sum + chance, 0);
  // What is left of summing hundreds of fractions must not show as a chance.
  return down < 1e-12 ? 0 : down;
}

const known = sharedMemo<string, HarmOdds>(5000);

export function harmOdds(volleys: readonly Volley[], health: Health, allToChp: boolean): HarmOdds {
  if (volleys.length === 0) return NO_HARM;
  const key = volleys.map(({ damage, armour, count }) => `${damage} ${armour.lead} ${count.join()}`).join('|');
  return known.get(`${key} ${health.hp} ${health.chp} ${allToChp}`, () => {
    const distribution = totalDamage(volleys);
    return {
      distribution,
      mean: mean(distribution),
      critical: criticalChance(volleys),
      down: downChance(volleys, health, allToChp),
    };
  });
}

/** One of several cases, each with its chance; whatever chance is left over does no harm. */
export function mixHarm(cases: readonly (readonly [number, HarmOdds])[]): HarmOdds {
  const sum = (part: (harm: HarmOdds) => number): number =>
    cases.reduce((total, [chance, harm]) => total + chance * part(harm), 0);
  return {
    distribution: mixture([
      [1 - sum(() => 1), ALWAYS_ZERO],
      ...cases.map(([chance, harm]) => [chance, harm.distribution] as const),
    ]),
    mean: sum((harm) => harm.mean),
    critical: sum((harm) => harm.critical),
    down: sum((harm) => harm.down),
  };
}
