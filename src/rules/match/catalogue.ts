import { z } from 'zod';

/** Checks a content file, and gives each entry its key as its id. */
export function catalogue<Entry>(
  schema: z.ZodType<Entry>,
  entries: unknown,
): ReadonlyMap<string, Entry & { id: string }> {
  const checked = z.record(z.string(), schema).parse(entries);
  return new Map(Object.entries(checked).map(([id, entry]) => [id, { id, ...entry }]));
}
