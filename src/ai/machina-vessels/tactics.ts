import { HAND_SIZE } from '../../rules/machina-obscura/core/card-table.ts';
import { sceneOf } from '../../rules/machina-vessels/actions.ts';
import type { VesselCommand } from '../../rules/machina-vessels/commands.ts';
import { VESSEL_DECK } from '../../rules/machina-vessels/effects.ts';
import { figureById, type Speed, type Vessel, type VesselView } from '../../rules/machina-vessels/field.ts';
import { unrung } from '../../rules/machina-vessels/flow.ts';
import { phaseOf } from '../../rules/machina-vessels/view.ts';
import { answerAtOnce, answerWithCare, type Answerer } from '../machina-obscura/core/answering.ts';
import type { Tactics } from '../tactics.ts';
import { nextCommand } from './acting.ts';
import { advance, attacks, placeAtOnce, readying, speedAtOnce } from './drill.ts';
import { chooseSpeed, placeWithCare } from './opening.ts';
import { stakeIn } from './shots.ts';
import { KEPT_FOR_LATER, WORTH_CANCELLING } from './weights.ts';
import { strategy } from './strategy.ts';

const ABOARD: Answerer<VesselView> = {
  deck: VESSEL_DECK,
  brace: 'brace-for-impact',
  worthCancelling: WORTH_CANCELLING,
  keptForLater: KEPT_FOR_LATER,
  handLimit: () => HAND_SIZE,
  stakeIn: (view, figure) => stakeIn(view, figureById(view, figure)!),
};

function ring(view: VesselView, choose: (vessel: Vessel) => Speed): VesselCommand {
  const vessel = unrung(view, view.side)[0]!;
  return { type: 'ring', vessel: vessel.id, speed: choose(vessel) };
}

export const vesselTactics: Tactics<VesselView, VesselCommand> = {
  strategy,
  attacks,
  readying,
  advance,
  pass(view) {
    const phase = phaseOf(view);
    if (phase === 'ringing') return ring(view, (vessel) => speedAtOnce(view, vessel));
    if (phase === 'acting') return { type: 'end-turn' };
    return phase === 'placing' ? placeAtOnce(view) : answerAtOnce(ABOARD, view);
  },
  plan(view, _seed, temper) {
    const phase = phaseOf(view);
    if (phase === 'ringing') return ring(view, (vessel) => chooseSpeed(view, vessel, temper));
    if (phase === 'acting') return nextCommand(view, sceneOf(view)!, temper);
    if (phase === 'placing') return placeWithCare(view, temper);
    return temper.forbidden.includes('answer') ? { type: 'pass' } : answerWithCare(ABOARD, view);
  },
};
