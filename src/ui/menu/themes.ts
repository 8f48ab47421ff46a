import type { ThemeId } from '../../game/stage.ts';

/** Each system's `SystemScreen.theme`, repeated here so that the menu can paint before any screen has loaded. */
export const MENU_THEMES: Readonly<Record<string, ThemeId>> = {
  'crimson-blues': 'crimson',
  'machina-obscura': 'machina',
  'machina-vessels': 'machina',
  'cyborg-commando': 'cyborg',
  'china-bright': 'china',
};
