// Files that a map refers to.
import { InputError } from '../../rules/input-error.ts';
import { listed } from './words.ts';

/** The path has forward slashes, and starts from the map's folder unless it is absolute. Null if there is no such file. */
export type FindCompanion = (path: string) => Promise<Uint8Array | null>;

export interface Companion {
  readonly path: string;
  readonly kind: string;
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1)!;
}

export class MissingCompanions extends InputError {
  readonly wanted: readonly Companion[];

  constructor(wanted: readonly Companion[]) {
    const names = listed(wanted.map(({ kind, path }) => `the ${kind} "${path.slice(-200)}"`));
    super(`Missing: ${names}. Put ${wanted.length > 1 ? 'them' : 'it'} there, or beside the map.`);
    this.wanted = wanted;
  }
}
