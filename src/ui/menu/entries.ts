// What the menu offers. It is kept outside the components, so that the menu is as it was left after a battle.
import { signal } from '@preact/signals';
import { BUILT_IN_SCENARIOS, type ScenarioFile } from '../../formats/built-in-scenarios.ts';
import { checkScenario } from '../../rules/check-scenario.ts';
import type { Scenario } from '../../rules/match/scenario.ts';

export interface Entry {
  /** The detail of its address in the editor, which no other entry has. */
  readonly key: string;
  readonly scenario: Scenario;
  readonly file: ScenarioFile;
  readonly own?: true;
}

export const BUILT_IN_ENTRIES: readonly Entry[] = BUILT_IN_SCENARIOS.map((file) => ({
  key: `from/${file.id}`,
  scenario: checkScenario(file),
  file,
}));

/** The drafts that can be played, once they have been read. */
export const ownEntries = signal<readonly Entry[]>([]);

export const chosenEntry = signal(BUILT_IN_ENTRIES[0]!);
