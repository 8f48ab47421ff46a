import { sceneOf } from '../../rules/machina-obscura/actions.ts';
import type { MachinaCommand } from '../../rules/machina-obscura/commands.ts';
import type { MachinaView } from '../../rules/machina-obscura/field.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import type { Tactics } from '../tactics.ts';
import { answerAtOnce, answerWithCare } from './answering.ts';
import { advance, attacks, readying } from './drill.ts';
import { placeAtOnce, placeWithCare } from './placing.ts';
import { planTurn } from './plan.ts';
import { strategy } from './strategy.ts';

export const machinaTactics: Tactics<MachinaView, MachinaCommand> = {
  strategy,
  attacks,
  readying,
  advance,
  pass(view) {
    const phase = phaseOf(view);
    if (phase === 'acting') return { type: 'end-turn' };
    return phase === 'placing' ? placeAtOnce(view) : answerAtOnce(view);
  },
  plan(view, _seed, temper) {
    const phase = phaseOf(view);
    if (phase === 'acting') return planTurn(view, sceneOf(view)!, temper);
    if (phase === 'placing') return placeWithCare(view, temper);
    return temper.forbidden.includes('answer') ? { type: 'pass' } : answerWithCare(view);
  },
};
