// The screen's pure parts, against everything that happens in whole battles.
import { expect, test } from 'vitest';
import { legalCommands, viewFor } from '../../../src/rules/engine.ts';
import type { MachinaCommand } from '../../../src/rules/machina-obscura/commands.ts';
import { figureById, type MachinaView } from '../../../src/rules/machina-obscura/field.ts';
import { MACHINA_RULES } from '../../../src/rules/machina-obscura/rulebook.ts';
import type { MachinaShapes } from '../../../src/rules/machina-obscura/system.ts';
import { holdingsOf } from '../../../src/ui/machina-obscura/holdings.ts';
import { allOverlays } from '../../../src/ui/machina-obscura/overlays.ts';
import { planOf, type Wish } from '../../../src/ui/machina-obscura/plan.ts';
import { cuesOf } from '../../../src/ui/machina-obscura/story/cues.ts';
import { logOf } from '../../../src/ui/machina-obscura/story/log.ts';
import { ascending, facesIn, randomSteps, scenariosOf } from '../random-steps.ts';

const SCENARIOS = scenariosOf('machina-obscura');
const steps = randomSteps<MachinaShapes>;

function wishFor(view: MachinaView, command: MachinaCommand): Wish {
  if ('card' in command)
    return { holding: holdingsOf(view).find(({ card, use }) => card.id === command.card && use === command.type)! };
  return command.type === 'reload' || command.type === 'change-weapon' || command.type === 'buy-card'
    ? { chore: command.type }
    : null;
}

test.each(SCENARIOS)('every command in $id can be given by pointing and choosing, and drawn', (scenario) => {
  for (const { view, command } of steps(scenario)) {
    if (command.type === 'end-turn' || command.type === 'place') continue;
    const { to, at, target } = command as { to?: never; at?: never; target?: string };
    const square = to ?? at ?? figureById(view, target)?.at ?? null;
    const plan = planOf(view, wishFor(view, command), square);
    expect([plan.ready, plan.command]).toEqual([true, command]);
    const pointing = { square, firm: true, plan: view.agenda.length === 0 ? plan : null };
    expect(allOverlays(view, pointing, { sight: false, danger: false, ranges: true }).length).toBeGreaterThan(0);
  }
});

test.each(SCENARIOS)('a card in $id gives a reason exactly when no legal command uses it', (scenario) => {
  for (const { view } of steps(scenario)) {
    const legal = legalCommands(view) as MachinaCommand[];
    for (const { card, use, barred } of holdingsOf(view)) {
      const usable = legal.some((command) =>
        command.type === 'place' ? command.cards.includes(card.id) : command.type === use && command.card === card.id,
      );
      expect([card.id, barred === null]).toEqual([card.id, usable]);
    }
  }
});

test.each(SCENARIOS)('the log and the animation of $id show every die, and each line names a rule', (scenario) => {
  for (const step of steps(scenario)) {
    const { events, rolled } = step;
    // A shuffle is made of dice that nobody may see.
    if (events.some(({ type }) => type === 'reshuffle')) continue;
    const [before, after] = [step.before, step.after].map((state) => viewFor(state, 'blue') as MachinaView);
    const entries = logOf(events, after!);
    expect(ascending(facesIn(entries))).toEqual(ascending(rolled));
    const rules = entries.flatMap(({ rule, details = [] }) => [rule, ...details.map((line) => line.rule)]);
    expect(rules.filter((rule) => !(rule in MACHINA_RULES))).toEqual([]);
    const tumbled = cuesOf({ before: before!, after: after!, events }).flatMap((cue) =>
      cue.kind === 'dice' ? cue.faces : [],
    );
    const ties = events.flatMap((event) => (event.type === 'tie-break' ? [event.face] : []));
    expect(ascending([...tumbled, ...ties])).toEqual(ascending(rolled));
  }
});
