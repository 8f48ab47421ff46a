// The learner's progress, kept in the browser's storage if there is any, and otherwise for as long as the tab is open.
import { signal } from '@preact/signals';
import { NO_PROGRESS, type Progress, readProgress } from '../../lessons/progress.ts';

const KEY = 'enfilade-lessons';
const NO_STORAGE =
  'This browser does not let the game store anything, so your progress lasts only until you close the tab.';
const NEWER = 'Your progress was stored by a newer Enfilade, and is left as it is. Update the game to go on from it.';

/** Why progress is not being stored, if it is not. */
export const forgetfulness = signal<string | null>(null);

function stored(): Progress | null {
  try {
    const read = readProgress(localStorage.getItem(KEY));
    if (read !== 'newer') return read;
    forgetfulness.value = NEWER;
  } catch {
    forgetfulness.value = NO_STORAGE;
  }
  return null;
}

export const progress = signal<Progress>(stored() ?? NO_PROGRESS);

/** Reads the storage afresh, because another tab may have written to it. */
export function remember(change: (before: Progress) => Progress): void {
  const before = forgetfulness.peek() ? null : stored();
  progress.value = change(before ?? progress.peek());
  try {
    if (before) localStorage.setItem(KEY, JSON.stringify(progress.peek()));
  } catch {
    forgetfulness.value = NO_STORAGE;
  }
}
