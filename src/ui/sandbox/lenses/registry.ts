import type { Lens } from '../lens.ts';
import { chinaLens } from './china-bright.tsx';
import { crimsonLens } from './crimson-blues.tsx';
import { cyborgLens } from './cyborg-commando.tsx';
import { machinaLens } from './machina-obscura.tsx';
import { vesselLens } from './machina-vessels.tsx';

const LENSES: Readonly<Record<string, Lens>> = {
  'crimson-blues': crimsonLens,
  'machina-obscura': machinaLens,
  'machina-vessels': vesselLens,
  'cyborg-commando': cyborgLens,
  'china-bright': chinaLens,
};

export function lensFor(system: string): Lens {
  const lens = LENSES[system];
  if (!lens) throw new Error(`The sandbox has no lens for ${system}.`);
  return lens;
}
