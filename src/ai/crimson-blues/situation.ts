import type { Scene } from '../../rules/crimson-blues/actions/action.ts';
import { type CrimsonView, standingAllies, standingEnemies } from '../../rules/crimson-blues/field.ts';
import type { Figure } from '../../rules/crimson-blues/figure.ts';
import type { Temper } from '../temper.ts';
import { Appraiser } from './appraiser.ts';
import { type Errand, errandOf } from './errand.ts';
import { type Foe, foeOf } from './foe.ts';

/** All that the veteran works out once for a decision. */
export interface Situation {
  readonly view: CrimsonView;
  readonly scene: Scene;
  readonly appraiser: Appraiser;
  /** The actor's standing allies. */
  readonly friends: readonly Figure[];
  readonly foes: readonly Foe[];
  readonly errand: Errand;
  readonly temper: Temper;
}

export function situationOf(view: CrimsonView, scene: Scene, temper: Temper): Situation {
  const { actor } = scene;
  const appraiser = new Appraiser(view);
  const friends = standingAllies(view, actor.side).filter(({ id }) => id !== actor.id);
  const foes = standingEnemies(view, actor.side).map((enemy) => foeOf(view, appraiser, enemy, actor, friends));
  return { view, scene, appraiser, friends, foes, errand: errandOf(view, actor), temper };
}
