import { distributionOf, mapValues } from '../dice/distribution.ts';
import type { SideId } from '../match/table.ts';
import type { Harm } from './content.ts';
import { harmOdds } from './core/attack.ts';
import { harmForecast, type MachinaForecast, type Victim } from './core/forecast.ts';
import type { Character } from './field.ts';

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
  return harmForecast(victims);
}
