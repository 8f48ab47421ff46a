// What the report needs of an attack, in terms that every system shares.
import { z } from 'zod';
import type { GameEvent, SideId } from '../../rules/match/table.ts';

export interface Entry {
  /** How many commands came before it. */
  readonly command: number;
  readonly round: number;
  readonly attacker: string;
  /** Null if it was aimed at a square. */
  readonly target: string | null;
  readonly chance: number;
  readonly hit: boolean;
  /** The faces that decided whether it hit. */
  readonly dice: readonly number[];
  readonly expected: number;
  damage: number;
  /** The mean of the damage that the dice had earned, and that a card then stopped. */
  averted: number;
}

/** An event with its place in the record. */
export interface Told extends Pick<Entry, 'command' | 'round'> {
  readonly event: GameEvent;
}

/** How one system's events are read. */
export interface Account {
  /** What it calls a success, and a round. */
  readonly hit: string;
  readonly round: string;
  /** What stands between the faces of a roll, if not a comma. */
  readonly between?: string;
  /** What its figures count, for the screen. */
  readonly note: string;
  entries(story: readonly Told[], sideOf: (figure: string) => SideId | undefined): Entry[];
}

// A record may come from anywhere, so an event counts only if it fits its schema.
export const idSchema = z.string().max(200);
export const chanceSchema = z.number().min(0).max(1.000_001);
export const amountSchema = z.number().min(0).max(1e6);
export const faceSchema = z.int().min(0).max(1000);
export const attackSchema = z.object({
  type: z.literal('attack'),
  chance: chanceSchema,
  hit: z.boolean(),
  expectedDamage: amountSchema,
});

export function entryOf(
  { command, round }: Told,
  { chance, hit, expectedDamage }: z.infer<typeof attackSchema>,
  parts: Pick<Entry, 'attacker' | 'target' | 'dice'>,
): Entry {
  return {
    command,
    round,
    ...parts,
    chance: Math.min(1, chance),
    hit,
    expected: expectedDamage,
    damage: 0,
    averted: 0,
  };
}
