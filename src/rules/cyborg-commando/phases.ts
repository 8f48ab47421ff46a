// cyborg/phases: ten phases, in two cycles of five.
import type { SideId } from '../match/table.ts';
import type { Weapon } from './content.ts';
import { armOf, type Field, type Fighter } from './field.ts';

export const PHASES = 10;
export const CYCLE_LENGTH = 5;
export const CYCLES = [1, 2] as const;

export type Cycle = (typeof CYCLES)[number];

const PLACE_IN_CYCLE: Readonly<Record<Weapon['kind'], number>> = {
  zap: 1,
  fast: 2,
  slow: 3,
  lobbed: 4,
  projected: 4,
  physical: 5,
  sonic: 5,
};

export function cycleOf(phase: number): Cycle {
  return phase > CYCLE_LENGTH ? 2 : 1;
}

/** Whatever is not an attack comes last in its cycle. */
export function phaseFor(fighter: Fighter, action: string, cycle: Cycle): number {
  const kind = armOf(fighter, action)?.weapon.kind;
  return (cycle - 1) * CYCLE_LENGTH + (kind ? PLACE_IN_CYCLE[kind] : CYCLE_LENGTH);
}

/** cyborg/simultaneous: the side that goes first changes from phase to phase, and no side keeps a phase's lead. */
export function sidesInOrder(field: Field, phase: number = field.phase): SideId[] {
  const sides = field.sides.filter(({ out }) => !out).map(({ id }) => id);
  const first = (field.round + phase) % sides.length;
  return [...sides.slice(first), ...sides.slice(0, first)];
}
