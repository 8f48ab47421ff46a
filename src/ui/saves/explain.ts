import { whyStorageFailed } from '../../battle/storage/database.ts';
import { InputError } from '../../rules/input-error.ts';

/** A sentence for the player, about a failure to read or write a save. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof DOMException || typeof indexedDB === 'undefined')
    return `Saves cannot be used: ${whyStorageFailed(error)}.`;
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}
