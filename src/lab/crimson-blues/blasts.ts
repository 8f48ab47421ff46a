// What a blast does to one figure. All that matters of where it goes off is the ring in which the figure stands.
import { NEIGHBOURS, type Square } from '../../rules/board/square.ts';
import {
  blastVictims,
  burstOf,
  explode,
  FURTHEST_SCATTER,
  ringOf,
  scatterTo,
} from '../../rules/crimson-blues/blast.ts';
import type { Weapon } from '../../rules/crimson-blues/content.ts';
import { type Field, solidBoardFor } from '../../rules/crimson-blues/field.ts';
import { type HarmOdds, NO_HARM } from '../../rules/crimson-blues/harm-odds.ts';
import { Play } from '../../rules/crimson-blues/play.ts';
import type { DiceCup } from '../../rules/dice/dice-cup.ts';
import { damageDone } from './reading.ts';

/** A ring that no blast reaches, even if it scatters. */
export const CLEAR = 9;
export const WAYS_TO_MISS = NEIGHBOURS.length * FURTHEST_SCATTER;
export const BURST_NAMES = { light: 'Light', medium: 'Medium', heavy: 'Heavy', fire: 'Fire' } as const;

/** Of a field that holds only the victim. */
export function centreFor({ figures: [victim] }: Field, ring: number): Square {
  return { x: victim!.at.x - ring, y: victim!.at.y };
}

export function ringAround(field: Field, weapon: Weapon, centre: Square, square: Square): number {
  return ringOf(solidBoardFor(field), burstOf(weapon), centre, square) ?? CLEAR;
}

/** For each way in which a miss may scatter, the ring that the square is then in. Nearest first. */
export function ringsOfMisses(field: Field, weapon: Weapon, aimed: Square, square: Square): number[] {
  return Array.from({ length: WAYS_TO_MISS }, (_, way) => {
    const landing = scatterTo(field, aimed, 1 + (way % NEIGHBOURS.length), 1 + Math.floor(way / NEIGHBOURS.length));
    return ringAround(field, weapon, landing, square);
  }).toSorted((a, b) => a - b);
}

export function blastHarm(
  field: Field,
  weapon: Weapon,
  rings: readonly (readonly [chance: number, ring: number])[],
): HarmOdds {
  const landings = rings.map(([chance, ring]) => [chance, centreFor(field, ring)] as const);
  return blastVictims(field, 'attacker', weapon, landings)[0] ?? NO_HARM;
}

export function rollBlast(field: Field, weapon: Weapon, ring: number, cup: DiceCup): number {
  const play = new Play(field, cup);
  explode(play, weapon, centreFor(field, ring), null);
  return damageDone(play);
}
