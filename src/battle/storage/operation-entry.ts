// What the list of saves knows of an operation, without the code that runs one.
import { z } from 'zod';
import { LONGEST_TITLE } from '../../formats/record.ts';
import { InputError, tooNew, versionIn } from '../../rules/input-error.ts';

export const ENTRY_VERSION = 1;

const entrySchema = z.object({
  version: z.literal(ENTRY_VERSION),
  /** It changes with the progress, and not with the title. */
  revision: z.string(),
  title: z.string().max(LONGEST_TITLE),
  name: z.string(),
  system: z.string(),
  /** How far it has come, in words. */
  stage: z.string(),
  over: z.boolean(),
  /** The saves of its battles, in order. While `fighting`, the last is under way. */
  battles: z.array(z.string()),
  fighting: z.boolean(),
  time: z.int().min(0).max(8.64e15),
  /** Checked when it is opened. */
  progress: z.unknown(),
});

export type OperationEntry = z.infer<typeof entrySchema>;

/** The entry, or an error that says why it cannot be used. */
export function operationIn(stored: unknown): OperationEntry | InputError {
  if (stored === undefined) return new InputError('This operation has been deleted, or was saved in another browser.');
  return (
    tooNew('This operation', versionIn(stored), ENTRY_VERSION) ??
    entrySchema.safeParse(stored).data ??
    new InputError('This operation is damaged: its description cannot be read.')
  );
}
