import { sceneOf } from '../../rules/machina-obscura/actions.ts';
import { FOOT_DECK } from '../../rules/machina-obscura/cards/using.ts';
import type { MachinaCommand } from '../../rules/machina-obscura/commands.ts';
import { figureById, type MachinaView } from '../../rules/machina-obscura/field.ts';
import { phaseOf } from '../../rules/machina-obscura/core/choices.ts';
import { handLimit } from '../../rules/machina-obscura/play.ts';
import type { Tactics } from '../tactics.ts';
import { answerAtOnce, answerWithCare, type Answerer } from './core/answering.ts';
import { advance, attacks, readying } from './drill.ts';
import { stakeIn } from './harm.ts';
import { placeAtOnce, placeWithCare } from './placing.ts';
import { planTurn } from './plan.ts';
import { strategy } from './strategy.ts';
import { KEPT_FOR_LATER, WORTH_CANCELLING } from './weights.ts';

const ON_FOOT: Answerer<MachinaView> = {
  deck: FOOT_DECK,
  brace: 'brace',
  worthCancelling: WORTH_CANCELLING,
  keptForLater: KEPT_FOR_LATER,
  handLimit: (view) => handLimit(view, view.side),
  stakeIn: (view, figure) => stakeIn(view, view.side, figureById(view, figure)!),
};

export const machinaTactics: Tactics<MachinaView, MachinaCommand> = {
  strategy,
  attacks,
  readying,
  advance,
  pass(view) {
    const phase = phaseOf(view);
    if (phase === 'acting') return { type: 'end-turn' };
    return phase === 'placing' ? placeAtOnce(view) : answerAtOnce(ON_FOOT, view);
  },
  plan(view, _seed, temper) {
    const phase = phaseOf(view);
    if (phase === 'acting') return planTurn(view, sceneOf(view)!, temper);
    if (phase === 'placing') return placeWithCare(view, temper);
    return temper.forbidden.includes('answer') ? { type: 'pass' } : answerWithCare(ON_FOOT, view);
  },
};
