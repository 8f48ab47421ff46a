import type { Setup } from '../../battle/setup.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { optionsOf } from './switched.ts';

/** The choices are written into the scenario's file, which every save, link and rematch carries. */
export function withChosenOptions(scenario: Scenario, written: ScenarioFile): Pick<Setup, 'scenario' | 'file'> {
  const options = optionsOf(scenario);
  if (Object.entries(options).every(([key, value]) => scenario.options?.[key] === value))
    return { scenario, file: written };
  const file = { ...written, options };
  return { scenario: checkScenario(file), file };
}
