// Finds what a SCENARIO or MAP argument names. A built-in id comes first; `./checkpoint` names a file.
import { existsSync } from 'node:fs';
import { BUILT_IN_SCENARIOS, type ScenarioFile } from '../formats/built-in-scenarios.ts';
import { looksLikeScenario, readScenarioFile, readWrittenScenario } from '../formats/scenario-file.ts';
import { readTextMap } from '../formats/text-map.ts';
import type { GridMap } from '../rules/board/grid-map.ts';
import { checkScenario } from '../rules/check-scenario.ts';
import { InputError } from '../rules/input-error.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import { readFileAs } from './files.ts';

export interface LoadedScenario {
  readonly scenario: Scenario;
  /** As it was written. */
  readonly file: ScenarioFile;
}

function checked(written: unknown): LoadedScenario {
  return { scenario: checkScenario(written), file: written as ScenarioFile };
}

/** Null if the name is a file's. */
function builtIn(name: string): LoadedScenario | null {
  const written = BUILT_IN_SCENARIOS.find(({ id }) => id === name.toLowerCase());
  if (written) return checked(written);
  if (existsSync(name)) return null;
  const ids = BUILT_IN_SCENARIOS.map(({ id }) => id).join(', ');
  throw new InputError(`There is no file or built-in scenario "${name}"; the scenarios are: ${ids}`);
}

export function loadScenario(name: string): LoadedScenario {
  return builtIn(name) ?? readFileAs(name, (bytes) => checked(readWrittenScenario(bytes)));
}

function mapOf(scenario: Scenario): GridMap {
  if (!('map' in scenario))
    throw new InputError(`${scenario.name} is a battle of vessels, which has no squares to measure.`);
  return scenario.map as GridMap;
}

export function loadMap(name: string): GridMap {
  const scenario = builtIn(name)?.scenario;
  if (scenario) return mapOf(scenario);
  return readFileAs(name, (bytes) =>
    looksLikeScenario(name, bytes) ? mapOf(readScenarioFile(bytes)) : readTextMap(bytes).map,
  );
}
