import type { Kit } from '../kit.ts';
import { chinaKit } from './china-bright.ts';
import { crimsonKit } from './crimson-blues.ts';
import { cyborgKit } from './cyborg-commando.ts';
import { machinaKit } from './machina-obscura.ts';
import { vesselKit } from './machina-vessels.ts';

const KITS: Readonly<Record<string, Kit>> = {
  'crimson-blues': crimsonKit,
  'machina-obscura': machinaKit,
  'machina-vessels': vesselKit,
  'cyborg-commando': cyborgKit,
  'china-bright': chinaKit,
};

export function kitFor(system: string): Kit {
  const kit = KITS[system];
  if (!kit) throw new Error(`The sandbox has no kit for ${system}.`);
  return kit;
}
