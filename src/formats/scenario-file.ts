import { z } from 'zod';
import { checkScenario } from '../rules/check-scenario.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import type { ScenarioFile } from './built-in-scenarios.ts';
import { decodeText } from './decode-text.ts';
import { parseJson } from './parse-json.ts';

const anyCaseTerrain = z.looseObject({ map: z.looseObject({ terrain: z.array(z.string().toLowerCase()) }) });

/** A scenario as it was written, and not yet checked. */
export function readWrittenScenario(bytes: Uint8Array): unknown {
  const written = parseJson(decodeText(bytes), 'The scenario');
  const terrain = anyCaseTerrain.safeParse(written).data?.map.terrain;
  // The parsed copy has its keys in another order, which would show when the file is saved again.
  if (terrain) Object.assign((written as { map: object }).map, { terrain });
  return written;
}

/** Reads and checks a scenario file. Throws an InputError that names the line or the field. */
export function readScenarioFile(bytes: Uint8Array): Scenario {
  return checkScenario(readWrittenScenario(bytes));
}

/** Laid out like the files in maps/, with each place, line and area on one line. */
export function writeScenarioFile(file: ScenarioFile): string {
  const numbers = /\[\n\s*(-?\d[\d.e+-]*(?:,\n\s*-?\d[\d.e+-]*)*)\n\s*\]/g;
  return `${JSON.stringify(file, null, 2).replace(numbers, (_, list: string) => `[${list.replace(/\s+/g, ' ')}]`)}\n`;
}
