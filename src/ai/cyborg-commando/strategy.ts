import type { CyborgState, CyborgView } from '../../rules/cyborg-commando/field.ts';
import type { Strategy } from '../elite/strategy.ts';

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
  isCrossroads: ({ step, figures }, usual) =>
    step === 'announce' &&
    figures.some(
      ({ id, orders, redrawn }) => 'figure' in usual && usual.figure === id && orders.length === 0 && !redrawn,
    ),
  isHorizon: (root, view) => view.round > root.round,
  /** Those who announced first are imagined to have said nothing, so they are asked again. */
  suppose: (state, side) =>
    state.step === 'announce'
      ? { ...state, waiting: [side, ...state.sides.flatMap(({ id, out }) => (id === side || out ? [] : id))] }
      : state,
};
