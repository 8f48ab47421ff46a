// What a rule system must provide for a party to be carried from one battle to the next.
import type { z } from 'zod';
import type { GameEvent, State } from '../rules/match/table.ts';

/** A figure as a scenario writes it, without its square. */
export interface Soldier {
  readonly id: string;
  readonly name: string;
  readonly [key: string]: unknown;
}

/** Healing that the player chooses and rolls, with the system's own commands. */
export interface Healing {
  readonly eventSchema: z.ZodType;
  awaits(soldier: Soldier): boolean;
  /** A state in which that patient is to choose. `past` is what has happened since the last battle. */
  ward(party: readonly Soldier[], patient: string, past: readonly GameEvent[], opening: State): State;
  /** The patient after its command, and the events that are worth keeping. */
  discharge(patient: Soldier, state: State, events: readonly GameEvent[]): { soldier: Soldier; events: GameEvent[] };
}

export interface Carrier {
  /** The system's schema of a scenario's figure. */
  readonly figureSchema: z.ZodType;
  /** The keys of a figure that a hospital puts back as they were issued, and those that supplies do. */
  readonly woundKeys: readonly string[];
  readonly kitKeys: readonly string[];
  /** As the end of a battle that was won leaves it. Null if it is dead. */
  survivor(soldier: Soldier, end: State): Soldier | null;
  /** After whatever happens by itself on the way to the next battle. */
  marched(soldier: Soldier): Soldier;
  isFit(soldier: Soldier): boolean;
  readonly healing?: Healing;
}

export const NOT_LISTED = 'a party cannot use the figures or weapons that a scenario makes for itself';

/** With a square, so that a system's schema accepts it. */
export function placed(soldier: Soldier): Soldier {
  return { ...soldier, at: [0, 0] };
}
