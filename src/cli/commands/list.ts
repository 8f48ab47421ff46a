import { BUILT_IN_SCENARIOS } from '../../formats/built-in-scenarios.ts';
import { LESSONS } from '../../lessons/catalogue.ts';
import { BOARD_RULES } from '../../rules/board/rulebook.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import type { Rule } from '../../rules/match/rule.ts';
import { SYSTEMS, systemById } from '../../rules/systems.ts';
import { table } from '../table.ts';
import type { Report } from '../terminal.ts';

interface ListedRule extends Rule {
  readonly id: string;
  readonly system: string;
}

/** A rule that several rulebooks share is listed under the first. */
function everyRule(): ListedRule[] {
  const listed = new Map<string, ListedRule>();
  for (const { id: system, rulebook } of [{ id: 'board', rulebook: BOARD_RULES }, ...SYSTEMS]) {
    for (const [id, { source, title }] of Object.entries(rulebook)) {
      if (!listed.has(id)) listed.set(id, { id, system, source, title });
    }
  }
  return [...listed.values()];
}

export function list(): Report {
  const scenarios = BUILT_IN_SCENARIOS.map(checkScenario).map((scenario) => {
    const { id, system, name, sides } = scenario;
    const { width, height } = systemById(system).sizeOf(scenario);
    return { id, system, name, width, height, sides: sides.map((side) => side.id) };
  });
  const rules = everyRule();
  return {
    json: { scenarios, lessons: LESSONS, rules },
    lines: [
      ...table([
        ['Scenario', 'System', 'Name', 'Size', 'Sides'],
        ...scenarios.map((row) => [row.id, row.system, row.name, `${row.width} × ${row.height}`, row.sides.join(', ')]),
      ]),
      '',
      ...table([
        ['Lesson', 'System', 'Title', 'Minutes', 'Rules'],
        ...LESSONS.map((row) => [row.id, row.system, row.title, row.minutes, row.rules.join(', ')]),
      ]),
      '',
      ...table([
        ['Rule', 'System', 'Source', 'Title'],
        ...rules.map((row) => [row.id, row.system, row.source, row.title]),
      ]),
    ],
  };
}
