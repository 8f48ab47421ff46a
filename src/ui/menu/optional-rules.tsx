import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Setup } from '../../battle/setup.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { type OptionValue, unusualIn } from '../../rules/match/optional-rule.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { systemById } from '../../rules/systems.ts';

type Settings = Readonly<Record<string, OptionValue>>;

/** By system. Outside the component, so that the menu is as it was left after a battle. */
export const switched = signal<Readonly<Record<string, Settings>>>({});

export function setSwitched(system: string, settings: Settings): void {
  switched.value = { ...switched.value, [system]: settings };
}

export function asSwitched(scenario: Scenario): Scenario {
  return { ...scenario, options: { ...scenario.options, ...switched.value[scenario.system] } };
}

/** The choices are written into the scenario's file, which every save, link and rematch carries. */
export function withChosenOptions(scenario: Scenario, written: ScenarioFile): Pick<Setup, 'scenario' | 'file'> {
  const { options = {} } = asSwitched(scenario);
  if (Object.entries(options).every(([key, value]) => scenario.options?.[key] === value))
    return { scenario, file: written };
  const file = { ...written, options };
  return { scenario: checkScenario(file), file };
}

export function OptionsButton({ scenario, onClick }: { scenario: Scenario; onClick: () => void }): JSX.Element {
  const { length } = unusualIn(asSwitched(scenario), systemById(scenario.system).optionalRules);
  return (
    <button type="button" onClick={onClick}>
      Optional rules{length > 0 && <span class="aim">{length} changed</span>}
    </button>
  );
}
