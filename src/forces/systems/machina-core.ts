// What characters and vessels share: the attack chain, against a usual opponent.
import { percent } from '../../ai/explain/words.ts';
import { mean } from '../../rules/dice/distribution.ts';
import { BEST_DODGE, chanceOfAtMost, damageOnHit, TEST_DICE } from '../../rules/machina-obscura/core/attack.ts';
import { marksmanshipOf } from '../../rules/machina-obscura/core/marksmanship.ts';
import type { Reading } from '../armoury.ts';
import { tenths } from './reading.ts';

const USUAL_ARMOUR = 4;
const USUAL_BLOW = '3W12';

export function meanHit(damage: string, marksmanship: number, armour = USUAL_ARMOUR): number {
  return mean(damageOnHit({ damage, armour, ...marksmanshipOf(marksmanship, false) }));
}

export function hitChance(score: number, marksmanship: number): number {
  return chanceOfAtMost(TEST_DICE.attack, score + marksmanshipOf(marksmanship, false).bonus);
}

export function dodgeChance(reflex: number): number {
  return chanceOfAtMost(TEST_DICE.dodge, Math.min(reflex, BEST_DODGE));
}

export function shareThrough(armour: number): number {
  return meanHit(USUAL_BLOW, 80, armour) / meanHit(USUAL_BLOW, 80, 0);
}

export function skillReadings({ reflex, marksmanship }: { reflex: number; marksmanship: number }): Reading[] {
  const { share, criticalChances, bonus } = marksmanshipOf(marksmanship, false);
  return [
    ['Dodges', percent(dodgeChance(reflex))],
    ['Share of damage', `${share}%`],
    ['Critical chances', criticalChances],
    ['Bonus to attack', bonus],
  ];
}

export function armourReadings(damage: string): Reading[] {
  return [0, 4, 8].map((armour) => [`Mean against armour ${armour}`, tenths(meanHit(damage, 100, armour))]);
}
