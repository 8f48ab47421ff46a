// What fire, rails and falls would cost a character, in fitness.
import type { Square } from '../../rules/board/square.ts';
import { fallOf } from '../../rules/china-bright/fall.ts';
import type { Character, Field } from '../../rules/china-bright/field.ts';
import { FIRE_WIDTH, RAIL_SHOCK } from '../../rules/china-bright/harm.ts';
import { HEIGHTS, TOP } from '../../rules/china-bright/land.ts';
import { shoveOutcome } from '../../rules/china-bright/moving.ts';
import { hazardAt } from '../../rules/china-bright/reach.ts';
import { perObject } from '../../rules/memo.ts';
import { sumOf } from '../best.ts';
import { power } from '../steady-maths.ts';
import { FALLEN } from './weights.ts';
import { burnLoss, harmOf } from './worth.ts';

const hazardLosses = perObject((character: Character) => ({
  fire: character.burn ? 0 : burnLoss(character, FIRE_WIDTH),
  rail: harmOf(character, { land: RAIL_SHOCK, source: 'shock', part: null }).loss,
}));

/** Each kind of hazard on the squares hurts once. */
export function hazardLoss(field: Field, character: Character, squares: readonly Square[]): number {
  const hazards = new Set(squares.flatMap((square) => hazardAt(field, square) ?? []));
  return sumOf([...hazards], (hazard) => hazardLosses(character)[hazard]);
}

const fallLosses = perObject((_: Character) => new Map<number, number>());

/** Of the master land alone, whose Height is the highest of the dice. */
function fallLoss({ options }: Field, character: Character, metres: number): number {
  const { width: solidity, height: dice } = fallOf(metres, options.solidity);
  if (dice === 0) return 0;
  const known = fallLosses(character);
  const width = Math.min(dice, solidity + 1);
  const lossAt = (height: number): number =>
    (power(height / TOP, dice) - power((height - 1) / TOP, dice)) *
    harmOf(character, { land: { width, height }, source: 'fall', part: null }).loss;
  if (!known.has(dice)) known.set(dice, FALLEN + sumOf(HEIGHTS, lossAt));
  return known.get(dice)!;
}

/** If it stood `at`, and were shoved from the next square. */
export function shoveLoss(field: Field, character: Character, from: Square, at: Square): number {
  const outcome = shoveOutcome(field, from, at);
  return outcome ? fallLoss(field, character, outcome.metres) + hazardLoss(field, character, [outcome.to]) : 0;
}
