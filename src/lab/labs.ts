import type { Command, View } from '../rules/match/table.ts';
import type { Bench, Lab, Sample } from './bench.ts';
import { chinaLab } from './china-bright/lab.ts';
import { crimsonLab } from './crimson-blues/lab.ts';
import { cyborgLab } from './cyborg-commando/lab.ts';
import { machinaLab } from './machina-obscura/lab.ts';
import { vesselLab } from './machina-vessels/lab.ts';
import { diceLab } from './plain-dice.ts';

export const LABS: readonly Lab[] = [crimsonLab, machinaLab, vesselLab, cyborgLab, chinaLab, diceLab];

/** The lab that holds a bench, and the bench's name there. */
export function placeOf(bench: Bench): { lab: Lab; id: string } {
  const [place] = LABS.flatMap((lab) =>
    Object.keys(lab.benches).flatMap((id) => (lab.benches[id] === bench ? { lab, id } : [])),
  );
  return place!;
}

/** The set-ups that have a command's forecast. They are made from the view alone. */
export function samplesFor(view: View, command: Command): Sample[] {
  return LABS.find(({ id }) => id === view.system)?.samples?.(view, command) ?? [];
}
