// The settings, kept in the browser's storage if there is any, and otherwise for as long as the tab is open.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { DEFAULTS, readSettings, type Settings, writeSettings } from './format.ts';

const KEY = 'enfilade-settings';
const NO_STORAGE = 'This browser does not let the game store anything, so these last only until you close the tab.';
const NEWER = 'Your settings were stored by a newer Enfilade, and are left as they are. These last for this tab.';

const current = signal(DEFAULTS);

export const settings: ReadonlySignal<Settings> = current;

/** Why the settings are not being stored, if they are not. */
export const settingsTrouble = signal<string | null>(null);

/** One setting, which tells its readers only of its own changes. */
export function setting<Key extends keyof Settings>(key: Key): ReadonlySignal<Settings[Key]> {
  return computed(() => current.value[key]);
}

function load(): void {
  try {
    const read = readSettings(localStorage.getItem(KEY));
    if (read === 'newer') settingsTrouble.value = NEWER;
    else current.value = read;
  } catch {
    settingsTrouble.value = NO_STORAGE;
  }
}

export function changeSettings(change: Partial<Settings>): void {
  current.value = { ...current.peek(), ...change };
  try {
    if (!settingsTrouble.peek()) localStorage.setItem(KEY, writeSettings(current.peek()));
  } catch {
    settingsTrouble.value = NO_STORAGE;
  }
}

/** Reads the stored settings, follows other tabs' changes to them, and applies the text size to the page. */
export function followSettings(): void {
  load();
  addEventListener('storage', ({ key }) => key === KEY && load());
  const textSize = setting('textSize');
  effect(() => {
    document.documentElement.style.fontSize = `${textSize.value}%`;
    document.documentElement.dataset.textSize = String(textSize.value);
  });
}
