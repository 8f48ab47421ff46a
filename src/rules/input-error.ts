import type { z } from 'zod';

/** A fault in what a person or a program handed over. Its message is fit to show as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function fieldName(path: readonly PropertyKey[]): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i > 0 ? '.' : ''}${String(key)}`)).join('');
}

const MOST_FAULTS_NAMED = 3;

/** Names the fields that a schema refused, as in `sides[0].figures[2].at: …`. */
export function describeFaults(error: z.ZodError): string {
  const faults = error.issues.map(({ path, message }) => {
    const cause = message.replace(/^Invalid input: expected .*, received undefined$/, 'is missing');
    return path.length > 0 ? `${fieldName(path)}: ${cause}` : cause;
  });
  const more = faults.length - MOST_FAULTS_NAMED;
  return faults.slice(0, MOST_FAULTS_NAMED).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  what: string,
): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new InputError(`${what}: ${describeFaults(parsed.error)}`);
  return parsed.data;
}

/** Null unless the version is a number above the one that is known. `what` starts the message, as in "The scenario". */
export function tooNew(what: string, version: unknown, known: number): InputError | null {
  if (typeof version !== 'number' || !(version > known)) return null;
  return new InputError(`${what} has version ${version}, but this Enfilade reads up to ${known}. Update it.`);
}

export function refuseNewer(what: string, version: unknown, known: number): void {
  const refusal = tooNew(what, version, known);
  if (refusal) throw refusal;
}

/** Of anything at all that has been read from a file or from storage. */
export function versionIn(written: unknown): unknown {
  return (Object(written) as { version?: unknown }).version;
}
