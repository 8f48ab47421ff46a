import { z } from 'zod';
import { checkScenario } from '../rules/check-scenario.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import { decodeText } from './decode-text.ts';
import { parseJson } from './parse-json.ts';

const anyCaseTerrain = z.looseObject({ map: z.looseObject({ terrain: z.array(z.string().toLowerCase()) }) });

/** A scenario as it was written, and not yet checked. */
export function readWrittenScenario(bytes: Uint8Array): unknown {
  const written = parseJson(decodeText(bytes), 'The scenario');
  return anyCaseTerrain.safeParse(written).data ?? written;
}

/** Reads and checks a scenario file. Throws an InputError that names the line or the field. */
export function readScenarioFile(bytes: Uint8Array): Scenario {
  return checkScenario(readWrittenScenario(bytes));
}
