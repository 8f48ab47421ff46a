// cyborg/d10x: two d10, multiplied.
import type { DiceCup } from '../dice/dice-cup.ts';
import { type Distribution, zeros } from '../dice/distribution.ts';

export interface D10x {
  readonly dice: readonly [number, number];
  readonly roll: number;
}

/** The hundred ways for the dice to fall, row by row of the multiplication table. */
export const EVERY_D10X: readonly D10x[] = Array.from({ length: 100 }, (_, i) =>
  multiplied(Math.floor(i / 10) + 1, (i % 10) + 1),
);

function multiplied(first: number, second: number): D10x {
  return { dice: [first, second], roll: first * second };
}

export function rollD10x(cup: DiceCup): D10x {
  return multiplied(cup.die(10), cup.die(10));
}

export function isDoubles({ dice }: D10x): boolean {
  return dice[0] === dice[1];
}

export function chanceThat(test: (fall: D10x) => boolean): number {
  return EVERY_D10X.filter(test).length / EVERY_D10X.length;
}

export function distributionOver(value: (fall: D10x) => number): Distribution {
  const values = EVERY_D10X.map(value);
  const counts = zeros(Math.max(...values) + 1);
  for (const each of values) counts[each]!++;
  return counts.map((count) => count / EVERY_D10X.length);
}

/** cyborg/check: the score or less. */
export function passes({ roll }: D10x, score: number): boolean {
  return roll <= score;
}

export function checkChance(score: number): number {
  return chanceThat((fall) => passes(fall, score));
}
