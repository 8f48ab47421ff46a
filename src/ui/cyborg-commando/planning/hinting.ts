// Hints for a side whose turn is drafted on screen before any of it is commanded.
import type { CyborgCommand } from '../../../rules/cyborg-commando/commands.ts';
import type { CyborgView, Fighter } from '../../../rules/cyborg-commando/field.ts';
import { carryOut, imagine, viewFor } from '../../../rules/engine.ts';
import type { Planning } from '../../system-screen.ts';
import type { Controls } from '../controls.ts';
import { draftFor, type Intentions } from './intentions.ts';
import { standingOrder } from './standing-orders.ts';

/** The view once the side's drafted routes and announcements have been given, and nothing more. */
function asCommanded(view: CyborgView, intentions: Intentions): CyborgView {
  const sealed = { ...intentions, draft: { ...draftFor(view, intentions), sealed: true } };
  const next = view.step === 'act' ? null : standingOrder(view, sealed);
  if (!next || !('figure' in next)) return view;
  return asCommanded(viewFor(carryOut(imagine(view, 'draft'), next).state, view.side) as CyborgView, intentions);
}

/** The search plans figures in order, from the last that has a plan. So those come first, and then the selected one. */
function inPlanningOrder(view: CyborgView, selected: string | undefined): CyborgView {
  const place = ({ id, redrawn, orders }: Fighter): number => {
    const planned = redrawn || orders.length > 0;
    return (id === selected ? 1 : 2) * (planned ? -1 : 1);
  };
  return view.step === 'announce' ? { ...view, figures: view.figures.toSorted((a, b) => place(a) - place(b)) } : view;
}

function adopt(controls: Controls, commands: readonly CyborgCommand[]): boolean {
  const { notebook } = controls;
  for (const command of commands) {
    if (command.type === 'ready' || command.type === 'end-phase') void controls.endTurn();
    else if (command.type === 'route') notebook.setDestination(command.figure, command.to);
    else if (command.type === 'revise') notebook.draft(command.figure, []);
    else if (command.type === 'announce') notebook.addWish(command.figure, command);
    else return false;
    if ('figure' in command) controls.select(command.figure);
  }
  return true;
}

export function planningOf(controls: Controls): Planning<CyborgView, CyborgCommand> {
  const { desk, notebook } = controls;
  const commanded = (): CyborgView => asCommanded(controls.view, notebook.page);
  return {
    position: () => inPlanningOrder(commanded(), controls.actor.value?.id),
    note: () => (commanded() === controls.view ? null : 'On top of what you have planned'),
    refusal: () =>
      desk.shared && (controls.view.step === 'move' || controls.view.step === 'revise')
        ? 'It would give your routes away, and the others are watching.'
        : null,
    adopt: (commands) => adopt(controls, commands),
  };
}
