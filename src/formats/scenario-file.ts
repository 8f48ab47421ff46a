import { z } from 'zod';
import { checkScenario } from '../rules/check-scenario.ts';
import { InputError } from '../rules/input-error.ts';
import type { Scenario } from '../rules/match/scenario.ts';
import { decodeText } from './decode-text.ts';

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('The scenario is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    // Editors go to a line, not to a position.
    const cause = (error as SyntaxError).message.replace(/(?: in JSON)? at position (\d+).*/s, (_, position) => {
      const lines = text.slice(0, Number(position)).split('\n');
      return ` at line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
    });
    throw new InputError(`The scenario is not valid JSON: ${cause.replace(/\s+/g, ' ')}`);
  }
}

const anyCaseTerrain = z.looseObject({ map: z.looseObject({ terrain: z.array(z.string().toLowerCase()) }) });

/** A scenario as it was written, and not yet checked. */
export function readWrittenScenario(bytes: Uint8Array): unknown {
  const written = parseJson(decodeText(bytes));
  return anyCaseTerrain.safeParse(written).data ?? written;
}

/** Reads and checks a scenario file. Throws an InputError that names the line or the field. */
export function readScenarioFile(bytes: Uint8Array): Scenario {
  return checkScenario(readWrittenScenario(bytes));
}

/** Tells a scenario, even a broken one, from a text map, which holds no brackets or quotes. */
export function looksLikeScenario(name: string, bytes: Uint8Array): boolean {
  return /\.json$/i.test(name) || /^\s*[{[]|"format"/.test(decodeText(bytes));
}
