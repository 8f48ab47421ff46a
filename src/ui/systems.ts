import { chinaScreen } from './china-bright/screen.tsx';
import { crimsonScreen } from './crimson-blues/screen.tsx';
import { cyborgScreen } from './cyborg-commando/screen.tsx';
import { machinaScreen } from './machina-obscura/screen.tsx';
import { vesselScreen } from './machina-vessels/screen.tsx';
import type { SystemScreen } from './system-screen.ts';

const SCREENS: Readonly<Record<string, SystemScreen>> = {
  'crimson-blues': crimsonScreen,
  'machina-obscura': machinaScreen,
  'machina-vessels': vesselScreen,
  'cyborg-commando': cyborgScreen,
  'china-bright': chinaScreen,
};

export function screenFor(system: string): SystemScreen {
  const screen = SCREENS[system];
  if (!screen) throw new Error(`There is no screen for ${system}.`);
  return screen;
}
