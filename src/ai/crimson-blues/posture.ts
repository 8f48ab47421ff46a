// How a turn ends on a square, and what the enemy would make of that.
import { distance } from '../../rules/board/square.ts';
import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import { type Figure, has, withStatuses } from '../../rules/crimson-blues/figure.ts';
import { BANDS } from '../../rules/crimson-blues/range-bands.ts';
import { perObject } from '../../rules/memo.ts';
import { mostOf, sumOf } from '../best.ts';
import { gunsOf, isUsable } from './appraiser.ts';
import { type Deed, ifLegal, NOTHING } from './deed.ts';
import { isAllowed } from './deeds.ts';
import type { directThreat } from './foe.ts';
import type { Situation } from './situation.ts';
import { WEIGHTS } from './weights.ts';

export interface Posture {
  readonly deed: Deed;
  /** The actor as the enemy will find it. */
  readonly figure: Figure;
  readonly inSmoke: boolean;
}

/** The share of gunfire that still finds a figure in smoke, because the enemy can walk in after it. */
const SMOKE_LEAK = 0.3;

export function posturesAt(situation: Situation, scene: Scene): Posture[] {
  const figure: Figure = withStatuses(
    scene.actor,
    scene.actor.statuses.filter((status) => status !== 'suppressed'),
  );
  const covered: Figure = withStatuses(figure, [...figure.statuses, 'cover']);
  return [
    { deed: NOTHING, figure, inSmoke: false },
    ...ifLegal(scene, { type: 'take-cover' }, () => 0).map((deed) => ({ deed, figure: covered, inSmoke: false })),
    ...(figure.smokeGrenades > 0
      ? ifLegal(scene, { type: 'smoke', at: figure.at }, () => -WEIGHTS.smokeGrenade)
      : []
    ).map((deed) => ({ deed, figure, inSmoke: true })),
  ].filter(({ deed }) => isAllowed(situation, deed));
}

/** What the enemy's reply is expected to cost, by the quick or the thorough estimate of each one's attack. */
export function dangerTo(
  { appraiser, foes, temper }: Situation,
  { figure, inSmoke }: Posture,
  threatOf: typeof directThreat,
): number {
  const danger = sumOf(foes, (foe) => {
    const hidden = inSmoke && gunsOf(foe.figure).length > 0;
    const threat = threatOf(appraiser, foe, figure) * (hidden ? SMOKE_LEAK : 1);
    return threat - WEIGHTS.sharedDanger * Math.min(threat, foe.otherTarget);
  });
  // A figure can be lost only once, so each further threat adds less.
  const atStake = appraiser.worth(figure);
  return (temper.caution * WEIGHTS.caution * danger * atStake) / (atStake + danger / 2);
}

const facesExplosives = perObject(({ foes }: Situation) =>
  foes.some(({ figure }) => figure.arms.some((arm) => arm.weapon.burst && isUsable(arm))),
);

/** What a square is worth however the turn ends on it. */
export function groundValue(situation: Situation, figure: Figure): number {
  const { appraiser, foes, friends, errand, temper } = situation;
  const neighbours = facesExplosives(situation)
    ? friends.filter(({ at }) => distance(at, figure.at) <= BANDS.close.reach).length
    : 0;
  const prospect = mostOf(foes, (foe) => appraiser.aimedFire(figure, foe.figure));
  return (
    temper.drive * errand.valueAt(figure.at) +
    temper.foresight * WEIGHTS.prospect * prospect -
    WEIGHTS.bunching * neighbours
  );
}

export function postureValue({ deed, figure }: Posture): number {
  return deed.value + (has(figure, 'cover') ? WEIGHTS.dugIn : 0);
}
