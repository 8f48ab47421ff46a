// `enfilade/rules`. Whatever is exported here is promised to every later release, so it stays small.
import { BUILT_IN_SCENARIOS, type ScenarioFile } from './formats/built-in-scenarios.ts';
import { checkScenario } from './rules/check-scenario.ts';
import { type BeginOptions, open } from './rules/engine.ts';
import type { State } from './rules/match/table.ts';

export { apply, forecast, legalCommands, outcome, sideToAct, viewFor } from './rules/engine.ts';
export { eventsFor } from './rules/match/table.ts';
export type { Command, Forecast, GameEvent, Outcome, State, View } from './rules/match/table.ts';

export const scenarios: readonly ScenarioFile[] = BUILT_IN_SCENARIOS;

/** The first state of a battle. Throws an error that names the field if the scenario is malformed. */
export function begin(scenario: unknown, options: BeginOptions): State {
  return open(checkScenario(scenario), options).state;
}
