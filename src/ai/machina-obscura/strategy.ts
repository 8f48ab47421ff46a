import { type Scene, sceneOf } from '../../rules/machina-obscura/actions.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import type { MachinaState, MachinaView } from '../../rules/machina-obscura/field.ts';
import { viewFor } from '../../rules/machina-obscura/view.ts';
import { mostOf, sumOf } from '../best.ts';
import type { Strategy } from '../elite/strategy.ts';
import { Appraiser } from './appraiser.ts';
import { assetOf } from './core/asset.ts';
import { rivalCommands } from './plan.ts';

function hasYetToStir({ actor, turn }: Scene): boolean {
  return !turn.hasSpentAp && turn.movement >= actor.profile.movement;
}

export const strategy: Strategy<MachinaState, MachinaView> = {
  assets: ({ figures }) => figures.map((character) => assetOf(character, character.profile.vitality)),
  turnOf(view) {
    const phase = phaseOf(view);
    if (phase === 'answering') return null;
    return phase === 'placing' ? `${view.side} placing` : view.turn!.figure;
  },
  isCrossroads: (view) => phaseOf(view) === 'acting' && hasYetToStir(sceneOf(view)!),
  alternatives: (view, temper) => rivalCommands(view, sceneOf(view)!, temper),
  isHorizon: (root, view) => view.round > root.round,
  /** Each enemy's best move and attacks. */
  looming(state, side) {
    const appraiser = new Appraiser(viewFor(state, side), side);
    return sumOf(appraiser.enemies, (enemy) => mostOf(appraiser.friends, (friend) => appraiser.threat(enemy, friend)));
  },
};
