import { distance } from '../../rules/board/square.ts';
import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import type { MeleeCommand } from '../../rules/crimson-blues/actions/melee.ts';
import { bestStrike, meleeReach, standFastAgainst } from '../../rules/crimson-blues/blows.ts';
import type { Weapon } from '../../rules/crimson-blues/content.ts';
import type { Arm, Figure } from '../../rules/crimson-blues/figure.ts';
import { type Deed, ifLegal } from './deed.ts';
import type { Situation } from './situation.ts';
import { WEIGHTS } from './weights.ts';

/** The attack by whichever attribute is better, if the rules allow it, less the blow that would meet a charge. */
export function blow(
  { appraiser }: Situation,
  scene: Scene,
  type: MeleeCommand['type'],
  weapon: Weapon,
  target: Figure,
): Deed[] {
  const attacker = scene.actor;
  const { attribute } = bestStrike({ mode: type, attacker, weapon, target });
  return ifLegal(scene, { type, weapon: weapon.id, target: target.id, attribute }, () => {
    const met = type === 'charge' ? standFastAgainst(attacker, target) : null;
    const risk = met ? appraiser.strike(target, met.weapon, attacker, met.mode) : 0;
    return appraiser.strike(attacker, weapon, target, type) - WEIGHTS.caution * risk;
  });
}

export function blows(situation: Situation, scene: Scene, { weapon }: Arm): Deed[] {
  if (weapon.kind !== 'melee') return [];
  return situation.foes
    .filter(({ figure }) => distance(scene.actor.at, figure.at) <= meleeReach(weapon))
    .flatMap(({ figure }) =>
      (['frenzy', 'melee'] as const).flatMap((type) => blow(situation, scene, type, weapon, figure)),
    );
}
