// Hints for a side that drafts its flexes and its declarations on screen before it commands them.
import type { ChinaCommand } from '../../../rules/china-bright/commands.ts';
import type { ChinaView } from '../../../rules/china-bright/field.ts';
import type { Planning } from '../../system-screen.ts';
import type { Controls } from '../controls.ts';
import { PLAIN_TOOL } from './drafting.ts';
import { asFlexed } from './notebook.ts';

/** Drafted flexes stand. A declaration is weighed as a whole, so a hint takes the place of the drafted one. */
export function planningOf(controls: Controls): Planning<ChinaView, ChinaCommand> {
  const { notebook } = controls;
  return {
    position() {
      const { draft } = notebook;
      if (draft.flexes.size === 0) return controls.view;
      const view = asFlexed(controls.view, draft);
      return {
        ...view,
        figures: view.figures.map((each) => (draft.flexes.has(each.id) ? { ...each, chosen: true } : each)),
      };
    },
    note() {
      const { declaration, flexes } = notebook.draft;
      if (flexes.size > 0) return 'On top of what you have planned';
      return declaration ? 'In place of what you have planned' : null;
    },
    adopt(commands) {
      const command = commands[0]!;
      const { flexes } = notebook.draft;
      if (command.type === 'flex') notebook.write({ flexes: new Map(flexes).set(command.figure, command.height) });
      else if (command.type === 'ready') void controls.endTurn();
      else notebook.write({ declaration: undefined, tool: PLAIN_TOOL });
      return command.type === 'flex' || command.type === 'ready';
    },
  };
}
