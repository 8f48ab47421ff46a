import type { Vessel, VesselState, VesselView } from '../../rules/machina-vessels/field.ts';
import { unrung } from '../../rules/machina-vessels/flow.ts';
import { phaseOf, viewFor } from '../../rules/machina-vessels/view.ts';
import type { Strategy } from '../elite/strategy.ts';
import { assetOf } from '../machina-obscura/core/asset.ts';
import { VETERAN } from '../temper.ts';
import { helmsToTry, speedsToTry } from './alternatives.ts';
import { chooseSpeed } from './opening.ts';

/** What a hit on the engine or the rudder, a fire or a broken mount takes from a vessel's reserves. */
const PER_FAULT = 0.2;

function faultCount({ engineHits, rudderHits, burning, mounts }: Vessel): number {
  return engineHits + rudderHits + Number(burning) + mounts.filter(({ damaged }) => damaged).length;
}

/** The vessel that is choosing its Speed Card, or else the one that is acting. */
function choosing(view: VesselView): string | undefined {
  return phaseOf(view) === 'ringing' ? unrung(view, view.side)[0]!.id : view.turn?.figure;
}

export const strategy: Strategy<VesselState, VesselView> = {
  assets: ({ figures }) =>
    figures.map((vessel) => ({
      ...assetOf(vessel, vessel.design.hull),
      reserves: Math.max(0, 1 - PER_FAULT * faultCount(vessel)),
    })),
  turnOf(view) {
    const phase = phaseOf(view);
    if (phase === 'answering') return null;
    return `${choosing(view) ?? view.side} ${phase}`;
  },
  isCrossroads: (view) => phaseOf(view) === 'ringing' || (phaseOf(view) === 'acting' && !view.turn!.moved),
  alternatives: (view, temper) => (phaseOf(view) === 'ringing' ? speedsToTry(view) : helmsToTry(view, temper)),
  isHorizon: (root, view) => view.round > root.round,
  suppose: (state, side) => ({
    ...state,
    figures: state.figures.map((vessel) =>
      vessel.side === side || vessel.card === null
        ? vessel
        : { ...vessel, card: chooseSpeed(viewFor(state, vessel.side), { ...vessel, card: null }, VETERAN) },
    ),
  }),
};
