import type { ThemeId } from '../../game/stage.ts';
import { CATALOGUE } from './catalogue.ts';

/** Each system's `SystemScreen.theme`, for whatever must paint before any screen has loaded. */
export const MENU_THEMES: Readonly<Record<string, ThemeId>> = Object.fromEntries(
  CATALOGUE.games.map(({ id, theme }) => [id, theme]),
);
