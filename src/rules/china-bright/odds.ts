import { z } from 'zod';
import { type OddsRoll, oddsRoll, wholeNumberKey } from '../match/odds-roll.ts';
import { masterLand } from './fall.ts';
import { landName, TOP } from './land.ts';
import { handfulOf, LEAST_DICE } from './pool.ts';
import { chanceAsThrown, type LandChance, landOdds } from './throws/best-play.ts';
import { facesOf, handsOf } from './throws/hands.ts';
import { wantOf } from './throws/sharing.ts';

/** Lowest first. */
function tabulated(lands: readonly LandChance[]): Record<string, number> {
  const table: Record<string, number> = {};
  for (const land of lands.toSorted((a, b) => a.height - b.height || a.width - b.width)) {
    table[landName(land)] = (table[landName(land)] ?? 0) + land.chance;
  }
  return table;
}

/** The chance of each master land. */
export function fallOdds(solidity: number, dice: number): LandChance[] {
  const { chances, tallies } = handsOf(dice);
  // Hands that agree in their highest face and its count have the same master land, so one speaks for them all.
  const kinds = new Map<number, { hand: number; chance: number }>();
  chances.forEach((chance, hand) => {
    let face = TOP;
    while (tallies[hand * TOP + face - 1] === 0) face--;
    const key = face * (TOP + 1) + tallies[hand * TOP + face - 1]!;
    const kind = kinds.get(key);
    if (kind) kind.chance += chance;
    else kinds.set(key, { hand, chance });
  });
  return [...kinds.values()].map(({ hand, chance }) => ({ ...masterLand(facesOf(dice, hand), solidity), chance }));
}

export const ODDS: Readonly<Record<string, OddsRoll>> = {
  pool: oddsRoll({
    summary: 'The highest land of a pool; target is the face of a Target Die, which is one of its dice',
    example: 'dice=7 target=10',
    keys: z.strictObject({ dice: wholeNumberKey(LEAST_DICE, TOP), target: wholeNumberKey(1, TOP).optional() }),
    compute({ dice, target }) {
      const handful = handfulOf(dice, target === undefined ? [] : [target], 0, 0);
      const match = chanceAsThrown(handful);
      return { match, highest: { none: 1 - match, ...tabulated(landOdds(handful, [wantOf(() => true)])[0]!) } };
    },
  }),
  fall: oddsRoll({
    summary: 'The master land of a fall',
    example: 'solidity=5 height=7',
    keys: z.strictObject({ solidity: wholeNumberKey(1, TOP), height: wholeNumberKey(1, TOP) }),
    compute: ({ solidity, height }) => ({ highest: tabulated(fallOdds(solidity, height)) }),
  }),
};
