// Finds what a SCENARIO or MAP argument names. A built-in id comes first; `./checkpoint` names a file.
import { existsSync } from 'node:fs';
import { BUILT_IN_SCENARIOS, type ScenarioFile } from '../formats/built-in-scenarios.ts';
import type { ImportedMap } from '../formats/maps/imported-map.ts';
import { readWrittenScenario } from '../formats/scenario-file.ts';
import { checkScenario } from '../rules/check-scenario.ts';
import { InputError } from '../rules/input-error.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import { readFileAs } from './files.ts';
import type { TerrainFlags } from './import/assignment.ts';

interface LoadedScenario {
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

export async function loadMap(name: string, flags: TerrainFlags): Promise<ImportedMap> {
  const [{ mapIn }, { readMapAt }] = await Promise.all([
    import('./import/assignment.ts'),
    import('./import/read-map-at.ts'),
  ]);
  const file = builtIn(name)?.file;
  return file ? mapIn({ kind: 'scenario', file }, flags) : readMapAt(name, (content) => mapIn(content, flags));
}
