import { seededRng } from '../dice/dice-cup.ts';
import { asState, commonView } from '../match/common-view.ts';
import type { SideId } from '../match/table.ts';
import type { CyborgState, CyborgView, Field, Fighter } from './field.ts';
import { withoutSecondCycle } from './orders.ts';

export function sideToAct({ waiting }: Field): SideId {
  return waiting[0]!;
}

/** Another side's route is never known, and what it announces or revises only once all are in. */
function asSeenByOthers({ step }: Field, fighter: Fighter): Fighter {
  const orders = step === 'announce' ? [] : fighter.announcing ? withoutSecondCycle(fighter) : fighter.orders;
  return { ...fighter, route: [], redrawn: false, orders };
}

/** Built key by key, so that nothing added to the state reaches a view by accident. */
export function viewFor(state: CyborgState, side: SideId): CyborgView {
  return Object.assign(commonView(state, side, sideToAct), {
    map: state.map,
    options: state.options,
    changes: state.changes,
    figures: state.figures.map((fighter) => (fighter.side === side ? fighter : asSeenByOthers(state, fighter))),
    phase: state.phase,
    step: state.step,
    waiting: state.waiting,
    aftermath: state.aftermath,
  });
}

/** A state of which this is the view. In it, other sides have no routes, and those that announced first said nothing. */
export function imagine(view: CyborgView, seed: string): CyborgState {
  return asState(view, seededRng(seed));
}
