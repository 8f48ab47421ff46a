// What attacks are worth, from the rules' exact odds.
import { distance } from '../../rules/board/square.ts';
import { type Attack, attackOdds, type HarmOdds, landingChance } from '../../rules/machina-obscura/core/attack.ts';
import type { Character, Field } from '../../rules/machina-obscura/field.ts';
import type { Objective } from '../../rules/match/scenario.ts';
import { sharedMemo } from '../../rules/memo.ts';
import { mostOf, sumOf } from '../best.ts';
import { STAKE } from './weights.ts';

export interface Harm {
  /** The mean Vitality lost, which is never more than there was. */
  readonly loss: number;
  readonly out: number;
}

export const NO_HARM: Harm = { loss: 0, out: 0 };

export function harmFrom({ distribution, out }: HarmOdds, vitality: number): Harm {
  return { loss: distribution.reduce((sum, chance, damage) => sum + chance * Math.min(damage, vitality), 0), out };
}

const hits = sharedMemo<string, Harm>(20_000);

/** Once the attack has got past the parry or the dodge. */
export function harmOnHit(attack: Attack, vitality: number): Harm {
  const { damage, share, armour, criticalChances, luck } = attack;
  return hits.get(`${damage} ${share} ${armour} ${criticalChances} ${luck} ${vitality}`, () =>
    harmFrom(attackOdds(attack, vitality, 1), vitality),
  );
}

/** One attack after another. Each is reckoned against the mean Vitality that those before it leave. */
export function harmOfAll(attacks: readonly Attack[], vitality: number): Harm {
  let [left, standing] = [vitality, 1];
  for (const attack of attacks) {
    const lands = landingChance(attack);
    const { loss, out } = harmOnHit(attack, Math.max(1, Math.round(left)));
    const survives = 1 - lands * out;
    if (survives <= 0) return { loss: vitality, out: 1 };
    left = (left - lands * loss) / survives;
    standing *= survives;
  }
  return { loss: vitality - standing * left, out: 1 - standing };
}

function names(objective: Objective, { id }: Character): boolean {
  return 'figure' in objective && objective.figure === id;
}

/** How many ordinary characters this one counts as, to the given side. */
export function stakeIn(field: Field, side: string, character: Character): number {
  const objectives = field.sides.flatMap((each) => (each.out ? [] : each.objectives));
  const base = objectives.some((objective) => names(objective, character)) ? STAKE.decisive : 1;
  if (character.side === side) return base;
  const rivals = field.sides.filter(({ id, out }) => id !== side && !out);
  const lead = mostOf(rivals, ({ id, score }) => (id === character.side ? score : 0));
  const meanScore = sumOf(rivals, ({ score }) => score) / Math.max(1, rivals.length);
  const holds = objectives.some((zone) => zone.type === 'hold' && distance(zone.at, character.at) <= zone.radius);
  const wounds = 1 - character.vitality / character.profile.vitality;
  const extra = STAKE.perPointOfLead * Math.max(0, lead - meanScore) + (holds ? STAKE.holder : 0);
  return base * (1 + extra + STAKE.wounded * wounds);
}

export function worthOf({ loss, out }: Harm, stake: number): number {
  return stake * (loss + STAKE.out * out);
}
