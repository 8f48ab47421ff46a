// The library, kept in the browser's storage if there is any, and otherwise for as long as the tab is open.
import { signal } from '@preact/signals';
import { checkShelf, type Library, readLibrary, type Shelf, shelfOf, writeLibrary } from '../../forces/library.ts';
import { InputError } from '../../rules/input-error.ts';

const KEY = 'enfilade-library';
const UNSTORED = 'Changes last only until you close the tab, so export them.';

/** Why the library is not being stored, if it is not. */
export const storageTrouble = signal<string | null>(null);

function stored(): Library | null {
  try {
    const text = localStorage.getItem(KEY);
    return text === null ? {} : readLibrary(text);
  } catch (error) {
    const cause =
      error instanceof InputError
        ? `The stored library is left as it is. ${error.message.replace(/\.?$/, '.')}`
        : 'This browser does not let the game store anything.';
    storageTrouble.value = `${cause} ${UNSTORED}`;
    return null;
  }
}

export const library = signal<Library>(stored() ?? {});

addEventListener('storage', ({ key }) => {
  if (key === KEY && !storageTrouble.peek()) library.value = stored() ?? library.peek();
});

/** Reads the storage afresh, because another tab may have written to it. Stores nothing that could not be read again. */
export function changeLibrary(change: (before: Library) => Library): void {
  const before = storageTrouble.peek() ? null : stored();
  const after = change(before ?? library.peek());
  for (const [system, shelf] of Object.entries(after)) checkShelf(system, shelf);
  library.value = after;
  try {
    if (before) localStorage.setItem(KEY, writeLibrary(after));
  } catch {
    storageTrouble.value = `The browser’s storage is full or closed. ${UNSTORED}`;
  }
}

export function changeShelf(system: string, change: (before: Shelf) => Shelf): void {
  changeLibrary((before) => ({ ...before, [system]: change(shelfOf(before, system)) }));
}
