import { z } from 'zod';
import { mean, tabulate } from '../dice/distribution.ts';
import { type OddsRoll, oddsRoll, wholeNumberKey } from '../match/odds-roll.ts';
import { checkChance, distributionOver } from './d10x.ts';
import { damageOdds, hitChance, MOST_PAD, specialChance } from './shot.ts';

export const ODDS: Readonly<Record<string, OddsRoll>> = {
  roll: oddsRoll({
    summary: 'Two d10, multiplied',
    example: '',
    keys: z.strictObject({}),
    compute() {
      const rolls = distributionOver(({ roll }) => roll);
      return { mean: mean(rolls), distribution: tabulate(rolls) };
    },
  }),
  check: oddsRoll({
    summary: 'A skill or stat check, which succeeds on the score or less',
    example: 'score=24',
    keys: z.strictObject({ score: wholeNumberKey(0, 1000) }),
    compute: ({ score }) => ({ success: checkChance(score) }),
  }),
  attack: oddsRoll({
    summary: 'An attack on a Defense Value, before special effects; damage is "standard" or a number',
    example: 'defence=45 rating=10 modifier=-5 pad=6 damage=standard',
    keys: z.strictObject({
      defence: wholeNumberKey(0, 1000),
      rating: wholeNumberKey(0, 100).default(10),
      modifier: wholeNumberKey(-1000, 1000).default(0),
      pad: wholeNumberKey(0, MOST_PAD).default(0),
      damage: z
        .union([z.literal('standard'), wholeNumberKey(1, 1000)], 'must be "standard" or a whole number from 1 to 1000')
        .default('standard'),
    }),
    compute({ defence, rating, modifier, pad, damage }) {
      const test = { defence, rating, bonus: modifier + pad, damage, damageModifier: 0 };
      const odds = damageOdds(test, false);
      return { hit: hitChance(test), special: specialChance(test), mean: mean(odds), distribution: tabulate(odds) };
    },
  }),
};
