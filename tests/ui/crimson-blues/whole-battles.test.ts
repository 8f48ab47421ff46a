// The screen's pure parts, against everything that happens in whole battles.
import { expect, test } from 'vitest';
import type { CrimsonCommand } from '../../../src/rules/crimson-blues/commands.ts';
import { type CrimsonView, figureById } from '../../../src/rules/crimson-blues/field.ts';
import { CRIMSON_RULES } from '../../../src/rules/crimson-blues/rulebook.ts';
import { viewFor } from '../../../src/rules/engine.ts';
import { eventsFor } from '../../../src/rules/match/table.ts';
import { allOverlays } from '../../../src/ui/crimson-blues/overlays/all-overlays.ts';
import { groupsOf } from '../../../src/ui/crimson-blues/planning/groups.ts';
import { planOf } from '../../../src/ui/crimson-blues/planning/plan.ts';
import { cuesOf } from '../../../src/ui/crimson-blues/story/cues.ts';
import { logOf } from '../../../src/ui/crimson-blues/story/log.ts';
import type { CrimsonShapes } from '../../../src/rules/crimson-blues/system.ts';
import { ascending, facesIn, randomSteps, scenariosOf } from '../random-steps.ts';

const SCENARIOS = scenariosOf('crimson-blues');
const steps = randomSteps<CrimsonShapes>;

function planFor(view: CrimsonView, command: CrimsonCommand) {
  const actor =
    'figure' in command
      ? command.figure
      : (view.turn?.figure ?? view.figures.find(({ side }) => side === view.side)!.id);
  const groups = groupsOf(view, actor).filter(({ types }) => types.includes(command.type));
  const group = groups[command.type === 'rove' && !command.together ? 1 : 0]!;
  const square =
    'to' in command
      ? command.to
      : 'at' in command
        ? command.at
        : 'target' in command
          ? figureById(view, command.target)!.at
          : null;
  return { group, square, plan: planOf(view, actor, { ...command, group: group.id }, square)! };
}

test.each(SCENARIOS)('every command in $id can be given from the action bar, and drawn', (scenario) => {
  for (const { view, command } of steps(scenario)) {
    if (command.type === 'end-turn') continue;
    const { group, square, plan } = planFor(view, command);
    expect(group.barred).toBeNull();
    expect(plan.commands).toEqual([command]);
    const pointing = { square, firm: true, actor: plan.actor, plan };
    expect(allOverlays(view, pointing, { sight: false, danger: false, ranges: true }).length).toBeGreaterThan(0);
  }
});

test.each(SCENARIOS)('the log of $id shows every die and names a rule on every line', (scenario) => {
  for (const { rolled, after, events } of steps(scenario)) {
    const entries = logOf(events, viewFor(after, 'blue') as CrimsonView);
    expect(ascending(facesIn(entries))).toEqual(ascending(rolled));
    const rules = entries.flatMap(({ rule, details = [] }) => [rule, ...details.map((line) => line.rule)]);
    expect(rules.filter((rule) => !(rule in CRIMSON_RULES))).toEqual([]);
  }
});

test.each(SCENARIOS)('the animation of $id leaves every figure where the next view has it', (scenario) => {
  for (const step of steps(scenario)) {
    const [before, after] = [step.before, step.after].map((state) => viewFor(state, 'blue') as CrimsonView);
    const places = new Map(before!.figures.map(({ id, at }) => [id, at]));
    for (const cue of cuesOf({ before: before!, after: after!, events: eventsFor(step.events, 'blue') })) {
      if (cue.kind === 'appear') places.set(cue.token.id, cue.token.at);
      if (cue.kind === 'leap') places.set(cue.token, cue.to);
      if (cue.kind === 'walk') for (const { token, path } of cue.walkers) places.set(token, path.at(-1)!);
    }
    for (const { id, at } of after!.figures) expect(places.get(id)).toMatchObject(at);
  }
});
