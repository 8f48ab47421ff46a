// What the benchmarks' command lines share.
import { BUILT_IN_SCENARIOS } from '../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../src/rules/check-scenario.ts';
import type { Scenario } from '../src/rules/match/scenario.ts';
import { SYSTEMS } from '../src/rules/systems.ts';

/** The id of each system's first scenario. */
export const FIRST_SCENARIOS: readonly string[] = SYSTEMS.map(
  ({ id }) => BUILT_IN_SCENARIOS.find(({ system }) => system === id)!.id,
);

export function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

export function scenarioNamed(name: string): Scenario {
  return checkScenario(BUILT_IN_SCENARIOS.find(({ id }) => id === name) ?? refuse(`There is no scenario "${name}".`));
}

export function wholeNumber(flag: string, text: string): number {
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`${flag} takes a whole number above 0.`);
}
