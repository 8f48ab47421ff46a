// Deeds that harm nobody: care, morale and smoke.
import { distance } from '../../rules/board/square.ts';
import { rallied } from '../../rules/crimson-blues/actions/abilities.ts';
import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import { ACTIONS } from '../../rules/crimson-blues/actions/catalogue.ts';
import { fullHp } from '../../rules/crimson-blues/attributes.ts';
import { type Figure, has, isDowned } from '../../rules/crimson-blues/figure.ts';
import { DRESSING } from '../../rules/crimson-blues/harm.ts';
import { distributionOf, mean } from '../../rules/dice/distribution.ts';
import { perObject } from '../../rules/memo.ts';
import { flatMapped, mostOf, sumOf } from '../best.ts';
import { type Deed, ifLegal } from './deed.ts';
import { directThreat } from './foe.ts';
import { suppressionValue } from './gunnery.ts';
import type { Situation } from './situation.ts';
import { WEIGHTS } from './weights.ts';

function care({ appraiser, friends }: Situation, scene: Scene, patient: Figure): Deed[] {
  const worth = appraiser.worth(patient);
  if (isDowned(patient)) {
    const command = { type: 'stabilise', target: patient.id } as const;
    // Keeping a friend alive wins nothing unless a medic can still get them up.
    const waiting = friends.some(({ dressings }) => dressings > 0) ? WEIGHTS.stabilising : WEIGHTS.stabilising / 2;
    const share = scene.actor.dressings > 0 ? WEIGHTS.revival : waiting;
    return ifLegal(scene, command, () => ACTIONS.stabilise.forecast!(scene, command).chance * share * worth);
  }
  return ifLegal(scene, { type: 'first-aid', target: patient.id }, () => {
    if (has(patient, 'burning') || has(patient, 'bleeding')) return WEIGHTS.affliction * worth;
    const healed = Math.min(mean(distributionOf(DRESSING)), fullHp(patient.creature) - patient.hp);
    // The last dressing is kept for someone who is Downed.
    return healed * appraiser.worthOfHp(patient) - (scene.actor.dressings === 1 ? WEIGHTS.scarceRound : 0);
  });
}

/** What a figure gains by being hidden in smoke: the fire that it is spared, less the shot that it loses. */
const screenValues = perObject(({ appraiser, foes, friends }: Situation) => {
  const gain = (friend: Figure): number =>
    WEIGHTS.caution *
      (1 - WEIGHTS.sharedDanger) *
      sumOf(foes, (foe) => (foe.vantages.length > 0 ? directThreat(appraiser, foe, friend) : 0)) -
    mostOf(foes, ({ figure }) => appraiser.aimedFire(friend, figure));
  return friends.map((friend) => ({ at: friend.at, gain: gain(friend) }));
});

function screens(situation: Situation, scene: Scene): Deed[] {
  if (scene.actor.smokeGrenades === 0) return [];
  const hidden = screenValues(situation);
  return hidden
    .filter(({ gain }) => gain > WEIGHTS.smokeGrenade)
    .flatMap(({ at }) =>
      ifLegal(
        scene,
        { type: 'smoke', at },
        () => sumOf(hidden, (other) => (distance(at, other.at) <= 1 ? other.gain : 0)) - WEIGHTS.smokeGrenade,
      ),
    );
}

export function support(situation: Situation, scene: Scene): Deed[] {
  const { appraiser } = situation;
  const { actor, field } = scene;
  const { abilities } = actor.creature;
  const patients = field.figures.filter(({ side, at }) => side === actor.side && distance(at, actor.at) <= 1);
  const deeds = [...flatMapped(patients, (patient) => care(situation, scene, patient)), ...screens(situation, scene)];
  if (abilities.includes('rally')) {
    // The leader's own Suppression ends with this turn anyway.
    const gain = (ally: Figure): number => (ally.id === actor.id ? 0 : WEIGHTS.rally * appraiser.worth(ally));
    deeds.push(...ifLegal(scene, { type: 'rally' }, () => sumOf(rallied(scene), gain)));
  }
  if (abilities.includes('dread')) {
    const command = { type: 'dread' } as const;
    const cowed = (): number =>
      sumOf(
        ACTIONS.dread.forecast!(scene, command).others,
        ({ figure, check }) => (1 - check.chance) * suppressionValue(situation, figure),
      );
    deeds.push(...ifLegal(scene, command, cowed));
  }
  return deeds;
}
