import type { JSX } from 'preact';
import { type OptionalRule, type OptionValue, settingOf, unusualIn } from '../../rules/match/optional-rule.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { systemById } from '../../rules/systems.ts';
import { Dialog } from '../parts/dialog.tsx';
import { RuleLink } from '../rulebook/rule-link.tsx';
import type { Listing } from './catalogue.ts';
import './options-dialog.css';
import { optionsOf, setSwitched, switched } from './switched.ts';
import { MENU_THEMES } from './themes.ts';

function wordFor(value: OptionValue): string {
  return typeof value === 'number' ? String(value) : value ? 'on' : 'off';
}

function Switch({ listing, rule }: { listing: Listing; rule: OptionalRule }): JSX.Element {
  const { system } = listing;
  const { key, name, explanation, range, usual } = rule;
  const value = optionsOf(listing)[key] ?? usual;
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

export function OptionsDialog({ listing, onClose }: { listing: Listing; onClose: () => void }): JSX.Element {
  const system = systemById(listing.system);
  return (
    <div data-theme={MENU_THEMES[system.id]}>
      <Dialog label="Optional rules" onClose={onClose}>
        <h2>
          <small>{system.name}</small>
          Optional rules
        </h2>
        <ul class="optional-rules">
          {system.optionalRules.map((rule) => (
            <Switch key={rule.key} listing={listing} rule={rule} />
          ))}
        </ul>
        <div class="buttons">
          <button onClick={() => setSwitched(system.id, {})}>Reset</button>
          <button class="primary" onClick={onClose}>
            Done
          </button>
        </div>
      </Dialog>
    </div>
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
