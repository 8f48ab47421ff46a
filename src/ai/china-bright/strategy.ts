import {
  actorOf,
  type ChinaState,
  type ChinaView,
  enemiesOf,
  isStanding,
  momentOf,
} from '../../rules/china-bright/field.ts';
import { viewFor } from '../../rules/china-bright/view.ts';
import { nearBest, sumOf } from '../best.ts';
import type { Strategy } from '../elite/strategy.ts';
import { Appraiser } from './appraiser.ts';
import { Gunsight } from './gunsight.ts';
import { Planner } from './plan.ts';
import { fitnessOf, worthOf } from './worth.ts';

/** How many plans are looked at, how many are played out, and by how many points one may lie behind the best. */
const RIVALS = { looked: 5, most: 4, behind: 3 } as const;

function haveAllDeclared(view: ChinaView): boolean {
  return momentOf(view) === 'roll' && view.figures.every(({ dice }) => dice.length === 0);
}

export const strategy: Strategy<ChinaState, ChinaView> = {
  assets: (state) =>
    state.figures.map((character) => ({
      id: character.id,
      side: character.side,
      worth: worthOf(state, character),
      fitness: isStanding(character) ? fitnessOf(character) : 0,
    })),
  turnOf(view) {
    const moment = momentOf(view);
    if (moment === 'declare' || moment === 'recover') return actorOf(view)!.id;
    if (moment === 'flex') return `${view.side} flexing`;
    return haveAllDeclared(view) ? 'rolling' : null;
  },
  isCrossroads: (view) => momentOf(view) === 'declare' && actorOf(view)!.declaration!.actions.length === 0,
  alternatives: (view, temper) =>
    nearBest(new Planner(view, actorOf(view)!, temper).rivals(RIVALS.looked), RIVALS).flatMap(
      ({ clauses }) => clauses[0] ?? [],
    ),
  isHorizon: (root, view) => view.round > root.round,
  looming(state, side) {
    if (state.step !== 'roll' && state.step !== 'declare') return 0;
    const gunsight = new Gunsight(state);
    return sumOf(enemiesOf(state, side), (enemy) =>
      enemy.declaration?.actions.length
        ? new Appraiser(viewFor(state, enemy.side), enemy, gunsight, 0, 0).valueOf(enemy.declaration)
        : 0,
    );
  },
};
