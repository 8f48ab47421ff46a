import { sumOf } from '../../ai/best.ts';
import type { BattleRecord } from '../../formats/record.ts';
import { chiSquareTail } from './tails.ts';

/** No system rolls a larger die. */
const MOST_FACES = 20;
/** Chi-square misleads if a face is due fewer times than this. */
const ROLLS_PER_FACE = 5;

export interface DieTally {
  readonly faces: number;
  readonly rolls: number;
  /** How often each face came up, from 1. */
  readonly counts: readonly number[];
  /** How many rolls a test needs. */
  readonly needed: number;
  /** How often a fair die is at least this uneven. Null if there are too few rolls to tell. */
  readonly chance: number | null;
}

function tallyOf(counts: readonly number[]): DieTally {
  const [faces, rolls] = [counts.length, sumOf(counts, Number)];
  const [even, needed] = [rolls / faces, ROLLS_PER_FACE * faces];
  const spread = sumOf(counts, (count) => (count - even) ** 2 / even);
  return { faces, rolls, counts, needed, chance: rolls < needed ? null : chiSquareTail(spread, faces - 1) };
}

/** Each kind of die that was rolled, the most used first. */
export function facesRolled({ opening, steps }: BattleRecord): DieTally[] {
  const kinds = new Map<number, number[]>();
  for (const { dice = [] } of [opening, ...steps]) {
    for (const [faces, face] of dice) {
      if (faces < 2 || faces > MOST_FACES) continue;
      if (!kinds.has(faces))
        kinds.set(
          faces,
          Array.from({ length: faces }, () => 0),
        );
      kinds.get(faces)![face - 1]!++;
    }
  }
  return [...kinds.values()].map(tallyOf).toSorted((a, b) => b.rolls - a.rolls);
}
