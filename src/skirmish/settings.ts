import { InputError } from '../rules/input-error.ts';
import type { Setting } from './theme.ts';
import { chinaSetting } from './themes/china-bright.ts';
import { crimsonSetting } from './themes/crimson-blues.ts';
import { cyborgSetting } from './themes/cyborg-commando.ts';
import { machinaSetting } from './themes/machina-obscura.ts';
import { vesselSetting } from './themes/machina-vessels.ts';

const SETTINGS = new Map<string, Setting>([
  ['crimson-blues', crimsonSetting],
  ['machina-obscura', machinaSetting],
  ['machina-vessels', vesselSetting],
  ['cyborg-commando', cyborgSetting],
  ['china-bright', chinaSetting],
]);

export function settingFor(system: string): Setting {
  const setting = SETTINGS.get(system);
  if (!setting) throw new InputError(`There is no rule system ${JSON.stringify(system)}.`);
  return setting;
}
