// What China Bright's benches share: lands as text, and lands as a distribution.
import { type Land, landName, TOP } from '../../rules/china-bright/land.ts';
import type { Handful } from '../../rules/china-bright/pool.ts';
import { facesShown, throwHandful, withMastersSet } from '../../rules/china-bright/rolling.ts';
import { bestSettling, type LandChance } from '../../rules/china-bright/throws/best-play.ts';
import { landsTaken, type Want } from '../../rules/china-bright/throws/sharing.ts';
import type { DiceCup } from '../../rules/dice/dice-cup.ts';
import { type Distribution, zeros } from '../../rules/dice/distribution.ts';
import { choice, type Items, itemsIn, list, numbers, whole } from '../inputs.ts';

export const MEASURE = choice('Plot its', 'height', { height: 'Height', width: 'Width' });
export const MEASURE_NAMES = { height: 'Height', width: 'Width' } as const;

export const SPECIAL_DICE = {
  targets: list('Target Dice', '', numbers(1, TOP, TOP), { hint: 'Their faces, as in 10,10' }),
  masters: whole('Master Dice', 0, [0, 2]),
  wrangles: whole('Wrangle Dice', 0, [0, 2]),
};

export function lands(most: number): Items {
  return { fits: (item) => /^[1-9]\d?x([1-9]|10)$/.test(item), are: 'lands such as 3x5', most };
}

export function landsWritten(text: string): Land[] {
  return itemsIn(text).map((item) => {
    const [width, height] = item.split('x').map(Number);
    return { width: width!, height: height! };
  });
}

export function landsText(all: readonly Land[]): string {
  return all.map(landName).join();
}

const WANT_BASE = 36;
const WANT_DIGITS = 3;
const WANT_PATTERN = new RegExp(`^[0-9a-z]{${WANT_DIGITS * (TOP + 1)}}$`);

/** An action of which only this is known: the lands that it has a use for. */
export const WANTS: Items = { fits: (item) => WANT_PATTERN.test(item), are: 'codes from a battle', most: TOP };

export function wantsText(wants: readonly Want[]): string {
  return wants
    .map((want) => want.map((heights) => heights.toString(WANT_BASE).padStart(WANT_DIGITS, '0')).join(''))
    .join();
}

export function wantsWritten(text: string): Want[] {
  return itemsIn(text).map((item) =>
    item.match(new RegExp(`.{${WANT_DIGITS}}`, 'g'))!.map((digits) => parseInt(digits, WANT_BASE)),
  );
}

/** Whatever chance the lands leave over is that of 0. */
export function distributionBy(measure: keyof Land, all: readonly LandChance[]): Distribution {
  const chances = zeros(Math.max(0, ...all.map((land) => land[measure])) + 1);
  for (const land of all) chances[land[measure]]! += land.chance;
  const left = 1 - chances.reduce((a, b) => a + b, 0);
  // What is left of summing thousands of fractions must not show as a chance.
  return chances.with(0, left < 1e-12 ? 0 : left);
}

/** Throws the pool and settles its special dice in the best way. Gives each action's land. */
export function rollLands(handful: Handful, wants: readonly Want[], cup: DiceCup): (Land | null)[] {
  const thrown = throwHandful(handful, cup);
  if (handful.masters + handful.wrangles === 0) return landsTaken(facesShown(thrown), wants);
  const { masters, again } = bestSettling(handful, wants, facesShown(thrown, 'plain'));
  const faces = withMastersSet(thrown, masters).map(({ face }, i) => (again.includes(i) ? cup.die(TOP) : face));
  return landsTaken(faces, wants);
}
