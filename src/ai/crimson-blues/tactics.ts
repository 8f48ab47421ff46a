import { sceneOf } from '../../rules/crimson-blues/actions/action.ts';
import type { CrimsonCommand } from '../../rules/crimson-blues/commands.ts';
import type { CrimsonView } from '../../rules/crimson-blues/field.ts';
import type { Tactics } from '../tactics.ts';
import { advance, attacks, readying } from './drill.ts';
import { planTurn } from './plan.ts';
import { rove } from './roving.ts';
import { situationOf } from './situation.ts';
import { strategy } from './strategy.ts';

export const crimsonTactics: Tactics<CrimsonView, CrimsonCommand> = {
  strategy,
  attacks,
  readying,
  advance,
  pass: (view) => ({ type: view.engagement ? 'end-turn' : 'wait' }),
  plan(view, seed, temper) {
    const scene = sceneOf(view);
    if (scene?.turn.ap === 0) return { type: 'end-turn' };
    return scene ? planTurn(situationOf(view, scene, temper), seed) : rove(view, seed, temper.forbidden);
  },
};
