import { z } from 'zod';
import { parseOrRefuse, refuseNewer } from './input-error.ts';
import type { RuleSystem } from './match/rule-system.ts';
import { type Scenario, SCENARIO_FORMAT, SCENARIO_VERSION } from './match/scenario.ts';
import { SYSTEMS, systemById } from './systems.ts';

const WHAT = 'The scenario is not valid';

const headerSchema = z.object({ format: z.literal(SCENARIO_FORMAT), version: z.int().min(1) });
const systemSchema = z.object({ system: z.enum(SYSTEMS.map(({ id }) => id)) });

/** Checks only the format, the version and the system. */
export function systemOfScenario(written: unknown): RuleSystem {
  const { version } = parseOrRefuse(headerSchema, written, WHAT);
  refuseNewer('The scenario', version, SCENARIO_VERSION);
  return systemById(parseOrRefuse(systemSchema, written, WHAT).system);
}

/** Checks a scenario as a file holds it, and fills in its defaults. Throws an InputError that names the field. */
export function checkScenario(written: unknown): Scenario {
  return parseOrRefuse(systemOfScenario(written).scenarioSchema, written, WHAT);
}
