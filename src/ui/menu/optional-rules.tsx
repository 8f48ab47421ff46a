import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Setup } from '../../battle/setup.ts';
import type { ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import { type OptionalRule, type OptionValue, settingOf, unusualIn } from '../../rules/match/optional-rule.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { systemById } from '../../rules/systems.ts';
import { Dialog } from '../parts/dialog.tsx';
import { RuleLink } from '../rulebook/rule-link.tsx';

type Settings = Readonly<Record<string, OptionValue>>;

/** By system. Outside the component, so that the menu is as it was left after a battle. */
const switched = signal<Readonly<Record<string, Settings>>>({});

function setSwitched(system: string, settings: Settings): void {
  switched.value = { ...switched.value, [system]: settings };
}

function asSwitched(scenario: Scenario): Scenario {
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

function wordFor(value: OptionValue): string {
  return typeof value === 'number' ? String(value) : value ? 'on' : 'off';
}

function Switch({ scenario, rule }: { scenario: Scenario; rule: OptionalRule }): JSX.Element {
  const { system } = scenario;
  const { key, name, explanation, range, usual } = rule;
  const value = settingOf(asSwitched(scenario), rule);
  const set = (chosen: OptionValue): void => setSwitched(system, { ...switched.value[system], [key]: chosen });
  return (
    <li>
      <label>
        <b>{name}</b>
        {range ? (
          <select value={String(value)} onChange={(event) => set(Number(event.currentTarget.value))}>
            {Array.from({ length: range.most - range.least + 1 }, (_, i) => (
              <option key={i}>{range.least + i}</option>
            ))}
          </select>
        ) : (
          <input type="checkbox" checked={value === true} onChange={(event) => set(event.currentTarget.checked)} />
        )}
      </label>
      <p>{explanation}</p>
      <small>
        Usually {wordFor(usual)}. The rule: <RuleLink id={rule.rule} />
      </small>
    </li>
  );
}

export function OptionsButton({ scenario, onClick }: { scenario: Scenario; onClick: () => void }): JSX.Element {
  const { length } = unusualIn(asSwitched(scenario), systemById(scenario.system).optionalRules);
  return (
    <button type="button" onClick={onClick}>
      Optional rules{length > 0 && <span class="aim">{length} changed</span>}
    </button>
  );
}

export function OptionsDialog({ scenario, onClose }: { scenario: Scenario; onClose: () => void }): JSX.Element {
  const system = systemById(scenario.system);
  return (
    <Dialog label="Optional rules" onClose={onClose}>
      <h2>
        <small>{system.name}</small>
        Optional rules
      </h2>
      <ul class="optional-rules">
        {system.optionalRules.map((rule) => (
          <Switch key={rule.key} scenario={scenario} rule={rule} />
        ))}
      </ul>
      <div class="buttons">
        <button onClick={() => setSwitched(system.id, {})}>Reset</button>
        <button class="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

/** For the briefing. */
export function UnusualRules({ scenario }: { scenario: Scenario }): JSX.Element | null {
  const unusual = unusualIn(scenario, systemById(scenario.system).optionalRules);
  if (unusual.length === 0) return null;
  return (
    <ul class="unusual-rules" aria-label="Optional rules">
      {unusual.map((rule) => (
        <li key={rule.key}>
          Optional rule: <RuleLink id={rule.rule}>{rule.name}</RuleLink> is{' '}
          <b class="aim">{wordFor(settingOf(scenario, rule))}</b>, and usually {wordFor(rule.usual)}.
        </li>
      ))}
    </ul>
  );
}
