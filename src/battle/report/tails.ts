// How often fair dice stray as far as these did.
import { sumOf } from '../../ai/best.ts';
import { ALWAYS_ZERO, convolve, type Distribution } from '../../rules/dice/distribution.ts';

/** Convolution takes the square of this. Beyond it, the normal curve is as good. */
const MOST_EXACT_ROLLS = 2000;

/** The chance that chi-square is at least so large, for up to 20 degrees of freedom. */
export function chiSquareTail(value: number, freedom: number): number {
  if (value > 200) return 0;
  const [x, shape] = [value / 2, freedom / 2];
  let gamma = freedom % 2 === 0 ? 1 : Math.sqrt(Math.PI);
  for (let factor = shape; factor > 0; factor--) gamma *= factor;
  // The series of the incomplete gamma function.
  let below = 0;
  for (let n = 1, term = (x ** shape * Math.exp(-x)) / gamma; n < 400; term *= x / (shape + n++)) below += term;
  return Math.max(0, 1 - below);
}

/** The chance of at least so many successes, from rolls that each have their own chance. */
export function chanceOfAtLeast(successes: number, chances: readonly number[]): number {
  if (chances.length <= MOST_EXACT_ROLLS) {
    const counts = chances.reduce<Distribution>((sum, chance) => convolve(sum, [1 - chance, chance]), ALWAYS_ZERO);
    return Math.min(1, sumOf(counts.slice(successes), Number));
  }
  const excess = successes - 0.5 - sumOf(chances, Number);
  const tail = chiSquareTail(excess ** 2 / (sumOf(chances, (chance) => chance * (1 - chance)) + 1e-9), 1) / 2;
  return excess > 0 ? tail : 1 - tail;
}

export function chanceOfAtMost(successes: number, chances: readonly number[]): number {
  return chanceOfAtLeast(
    chances.length - successes,
    chances.map((chance) => 1 - chance),
  );
}
