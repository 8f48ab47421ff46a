// What the menu offers. It is kept outside the components, so that the menu is as it was left after a battle.
import { signal } from '@preact/signals';
import type { Setup } from '../../battle/setup.ts';
import { CATALOGUE, type Listing } from './catalogue.ts';

export interface Entry extends Listing {
  /** The detail of its address in the editor, which no other entry has. */
  readonly key: string;
  /** A draft brings its scenario along. A built-in one is loaded when it is played. */
  readonly own?: Pick<Setup, 'scenario' | 'file'>;
}

export const BUILT_IN_ENTRIES: readonly Entry[] = CATALOGUE.battles.map((listing) => ({
  ...listing,
  key: `from/${listing.id}`,
}));

export function firstEntryOf(system: string): Entry {
  return BUILT_IN_ENTRIES.find((entry) => entry.system === system)!;
}

/** The drafts that can be played, once they have been read. */
export const ownEntries = signal<readonly Entry[]>([]);

export const chosenEntry = signal(BUILT_IN_ENTRIES[0]!);
