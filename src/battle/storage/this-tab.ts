// What a tab knows of its own last battle.
import { signal } from '@preact/signals';

const KEY = 'enfilade.autosave';

/** The last attempt to save failed, so leaving the battle would lose some of it. */
export const isUnsaved = signal(false);

export function rememberOwnSave(id: string): void {
  try {
    sessionStorage.setItem(KEY, id);
  } catch {
    // Continue then offers the latest battle of any tab.
  }
}

export function ownSave(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}
