import { mayDrawRoute } from '../../rules/cyborg-commando/choices.ts';
import type { CyborgState, CyborgView, Fighter } from '../../rules/cyborg-commando/field.ts';
import type { Command } from '../../rules/match/table.ts';
import type { Strategy } from '../elite/strategy.ts';
import { rivalOrders } from './orders.ts';

/** The fighter to whom a command gives its first order of the turn. */
function undecidedIn(view: CyborgView, command: Command): Fighter | undefined {
  if (view.step !== 'announce' || !('figure' in command)) return undefined;
  return view.figures.find(
    (fighter) => fighter.id === command.figure && fighter.orders.length === 0 && mayDrawRoute(view, fighter),
  );
}

export const strategy: Strategy<CyborgState, CyborgView> = {
  assets: ({ figures }) =>
    figures.map((fighter) => ({
      id: fighter.id,
      side: fighter.side,
      worth: Math.sqrt(fighter.profile.ip * Math.max(1, Math.floor(fighter.profile.nc / 10))),
      fitness: fighter.status === 'out' ? 0 : fighter.ip / fighter.profile.ip,
      reserves: fighter.profile.pu > 0 ? fighter.pu / fighter.profile.pu : 1,
    })),
  turnOf: ({ side, step, phase }) => `${side} ${step} ${phase}`,
  isCrossroads: (view, usual) => undecidedIn(view, usual) !== undefined,
  alternatives: (view, temper, usual) => rivalOrders(view, undecidedIn(view, usual)!, temper),
  isHorizon: (root, view) => view.round > root.round,
  /** Those who announced first are imagined to have said nothing, so they are asked again. */
  suppose: (state, side) =>
    state.step === 'announce'
      ? { ...state, waiting: [side, ...state.sides.flatMap(({ id, out }) => (id === side || out ? [] : id))] }
      : state,
};
