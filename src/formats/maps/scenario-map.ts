// The map of a scenario file, with its figures as starts.
import { z } from 'zod';
import { perilousMapSchema } from '../../rules/board/map-schema.ts';
import { InputError, parseOrRefuse } from '../../rules/input-error.ts';
import type { ScenarioFile } from '../built-in-scenarios.ts';
import { type ImportedMap, inReadingOrder, type WrittenMap } from './imported-map.ts';

/** A draft need not be playable. */
const partsSchema = z.object({
  map: perilousMapSchema,
  sides: z.array(z.object({ figures: z.array(z.object({ at: z.tuple([z.int(), z.int()]) })) })).default([]),
});

export function mapOfScenario(file: ScenarioFile): ImportedMap {
  if ('chart' in file) throw new InputError(`${file.name} is a battle of vessels, which has no squares.`);
  const { sides } = parseOrRefuse(partsSchema, file, 'The scenario is not valid');
  const starts = sides.flatMap(({ figures }, seat) => figures.map(({ at: [x, y] }) => ({ x, y, side: seat + 1 })));
  const { name, system } = file;
  return { format: 'scenario', map: file.map as WrittenMap, starts: inReadingOrder(starts), notes: [], name, system };
}
