import { DiceCup, seededRng } from '../dice/dice-cup.ts';
import { asState, commonView } from '../match/common-view.ts';
import type { SideId } from '../match/table.ts';
import { imagineTable, tableFor } from './core/card-table.ts';
import { actorOf, type Field, type MachinaState, type MachinaView } from './field.ts';

export function sideToAct(field: Field): SideId {
  const [task] = field.agenda;
  return task?.do === 'place' || task?.do === 'moment' ? task.side : actorOf(field)!.side;
}

/** Built key by key, so that nothing added to the state reaches a view by accident. */
export function viewFor(state: MachinaState, side: SideId): MachinaView {
  return Object.assign(commonView(state, side, sideToAct), {
    map: state.map,
    options: state.options,
    levers: state.levers,
    valves: state.valves,
    changes: state.changes,
    figures: state.figures,
    clouds: state.clouds,
    order: state.order,
    turn: state.turn,
    haste: state.haste,
    agenda: state.agenda,
    cards: tableFor(state.cards, side),
  });
}

/** A state of which this is the view. In it, sides that have already chosen what to lay have laid nothing. */
export function imagine(view: MachinaView, seed: string): MachinaState {
  const cup = new DiceCup(seededRng(seed));
  const cards = imagineTable(view.cards, cup);
  return { ...asState(view, cup.rng()), cards };
}
