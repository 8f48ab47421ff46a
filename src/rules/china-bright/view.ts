import { seededRng } from '../dice/dice-cup.ts';
import { asState, commonView } from '../match/common-view.ts';
import type { SideId } from '../match/table.ts';
import { actorOf, type ChinaState, type ChinaView, type Field } from './field.ts';

export function sideToAct(field: Field): SideId {
  return actorOf(field)?.side ?? field.queue[0]!;
}

/** Everything but the dice to come is open. Built key by key, so that nothing reaches a view by accident. */
export function viewFor(state: ChinaState, side: SideId): ChinaView {
  const { map, options, changes, figures, step, queue, order, ladder, hits } = state;
  const own = { map, options, changes, figures, step, queue, order, ladder, hits };
  return Object.assign(commonView(state, side, sideToAct), own);
}

export function imagine(view: ChinaView, seed: string): ChinaState {
  return asState(view, seededRng(seed));
}
