import type { View } from '../rules/match/table.ts';
import { chinaTactics } from './china-bright/tactics.ts';
import { crimsonTactics } from './crimson-blues/tactics.ts';
import { cyborgTactics } from './cyborg-commando/tactics.ts';
import { machinaTactics } from './machina-obscura/tactics.ts';
import { vesselTactics } from './machina-vessels/tactics.ts';
import type { Tactics } from './tactics.ts';

const TACTICS: Readonly<Record<string, Tactics>> = {
  'crimson-blues': crimsonTactics,
  'machina-obscura': machinaTactics,
  'machina-vessels': vesselTactics,
  'cyborg-commando': cyborgTactics,
  'china-bright': chinaTactics,
};

export function tacticsFor({ system }: View): Tactics {
  return TACTICS[system]!;
}
