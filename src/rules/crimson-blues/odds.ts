import { z } from 'zod';
import { ALWAYS_ZERO, distributionOf, mean, mixture, tabulate } from '../dice/distribution.ts';
import { diceNotationSchema } from '../dice/notation.ts';
import { InputError } from '../input-error.ts';
import { type OddsRoll, oddsRoll, wholeNumberKey } from '../match/odds-roll.ts';
import { armourRow } from './armour.ts';
import { check, modifier } from './check.ts';
import { criticalChance, exactly, totalDamage } from './harm-odds.ts';

/** Adding up several shots takes time in the square of their largest total. */
const LARGEST_BURST_TOTAL = 20_000;

const checkKeys = { attribute: wholeNumberKey(0, 100), modifier: wholeNumberKey(-100, 100).default(0) };

function chanceOf(keys: { attribute: number; modifier: number }): number {
  return check('Attribute', keys.attribute, [modifier(keys.modifier, 'Modifier', 'As given', 'crimson/difficulty')])
    .chance;
}

export const ODDS: Readonly<Record<string, OddsRoll>> = {
  check: oddsRoll({
    summary: 'A d20 check against 20 − attribute',
    example: 'attribute=10 modifier=-5',
    keys: z.strictObject(checkKeys),
    compute: (keys) => ({ success: chanceOf(keys) }),
  }),
  attack: oddsRoll({
    summary: 'One check for a burst, then an armour save and damage for each shot',
    example: 'attribute=11 modifier=3 damage=2d6 shots=3 armour=1 penetration=2',
    keys: z.strictObject({
      ...checkKeys,
      damage: diceNotationSchema,
      shots: wholeNumberKey(1, 100).default(1),
      armour: wholeNumberKey(0, 100).default(0),
      penetration: wholeNumberKey(0, 100).default(0),
    }),
    compute(keys) {
      const largest = keys.shots * (distributionOf(keys.damage).length - 1);
      if (keys.shots > 1 && largest > LARGEST_BURST_TOTAL) {
        throw new InputError(
          `${keys.shots} shots of ${keys.damage} damage can total ${largest}; the limit is ${LARGEST_BURST_TOTAL}`,
        );
      }
      const hit = chanceOf(keys);
      const burst = [
        { damage: keys.damage, armour: armourRow(keys.armour, keys.penetration), count: exactly(keys.shots) },
      ];
      const damage = mixture([
        [1 - hit, ALWAYS_ZERO],
        [hit, totalDamage(burst)],
      ]);
      return { hit, critical: hit * criticalChance(burst), mean: mean(damage), distribution: tabulate(damage) };
    },
  }),
};
