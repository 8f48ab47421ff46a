import { z } from 'zod';
import { ALWAYS_ZERO, mean, mixture, tabulate } from '../dice/distribution.ts';
import { diceNotationSchema } from '../dice/notation.ts';
import { type OddsRoll, oddsRoll, wholeNumberKey } from '../match/odds-roll.ts';
import { BEST_DODGE, chanceOfAtMost, damageOnHit } from './core/attack.ts';
import { marksmanshipOf } from './core/marksmanship.ts';

const score = wholeNumberKey(0, 100);
const keys = {
  attack: score,
  talent: score,
  marksmanship: wholeNumberKey(0, 1000),
  damage: diceNotationSchema,
  armour: score.default(0),
};

function oddsOf(
  given: z.output<z.ZodObject<typeof keys>>,
  cover: number,
  defended: number,
): ReturnType<OddsRoll['compute']> {
  const { share, criticalChances, bonus } = marksmanshipOf(given.marksmanship, false);
  const hit = chanceOfAtMost('1W20', given.attack + given.talent + bonus - cover) * (1 - defended);
  const damage = mixture([
    [1 - hit, ALWAYS_ZERO],
    [hit, damageOnHit({ damage: given.damage, share, armour: given.armour, criticalChances })],
  ]);
  return { hit, mean: mean(damage), distribution: tabulate(damage) };
}

export const ODDS: Readonly<Record<string, OddsRoll>> = {
  melee: oddsRoll({
    summary: 'A blow that must hit and not be parried; parry is the whole number, talent included',
    example: 'attack=6 talent=4 marksmanship=55 damage=3W10+W6 parry=7 armour=7',
    keys: z.strictObject({ ...keys, parry: score.default(0) }),
    compute: (given) => oddsOf(given, 0, chanceOfAtMost('1W20', given.parry)),
  }),
  ranged: oddsRoll({
    summary: 'A shot that must hit and not be dodged, before Luck',
    example: 'attack=8 talent=5 marksmanship=95 reflex=10 damage=2W20 cover=3',
    keys: z.strictObject({ ...keys, reflex: score, cover: score.default(0) }),
    compute: (given) => oddsOf(given, given.cover, chanceOfAtMost('3W6', Math.min(given.reflex, BEST_DODGE))),
  }),
};
