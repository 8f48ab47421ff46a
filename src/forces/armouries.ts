import { InputError } from '../rules/input-error.ts';
import type { Armoury } from './armoury.ts';
import { chinaArmoury } from './systems/china-bright.ts';
import { crimsonArmoury } from './systems/crimson-blues.ts';
import { cyborgArmoury } from './systems/cyborg-commando.ts';
import { machinaArmoury } from './systems/machina-obscura.ts';
import { vesselArmoury } from './systems/machina-vessels.ts';

const ARMOURIES = new Map<string, Armoury>([
  ['crimson-blues', crimsonArmoury],
  ['machina-obscura', machinaArmoury],
  ['machina-vessels', vesselArmoury],
  ['cyborg-commando', cyborgArmoury],
  ['china-bright', chinaArmoury],
]);

export function armouryFor(system: string): Armoury {
  const armoury = ARMOURIES.get(system);
  if (!armoury) throw new InputError(`There is no rule system ${JSON.stringify(system)}.`);
  return armoury;
}
