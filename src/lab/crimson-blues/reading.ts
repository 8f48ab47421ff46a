// The parts of a reading that Crimson Blues' benches share.
import { armourRow } from '../../rules/crimson-blues/armour.ts';
import { type Check, check } from '../../rules/crimson-blues/check.ts';
import type { HarmOdds } from '../../rules/crimson-blues/harm-odds.ts';
import type { Play } from '../../rules/crimson-blues/play.ts';
import { crimsonBlues } from '../../rules/crimson-blues/system.ts';
import { totalOf } from '../../rules/match/rule.ts';
import { amount, chance, commandWords, type Line, otherModifier, type Reading } from '../bench.ts';
import type { ValuesOf } from '../inputs.ts';
import type { VICTIM, WEAPON } from './cast.ts';

export function withOther(made: Check, name: string, score: number, other: number): Check {
  return check(name, score, [...made.modifiers, ...otherModifier(other, 'crimson/difficulty')]);
}

export function workingOf({ basis, level, modifiers, lowestFace }: Check): Line[] {
  return [
    { name: 'Level', reason: basis, rule: 'crimson/check', shown: `${level}` },
    ...modifiers,
    { name: 'The d20 needs', reason: 'Natural rolls counted', rule: 'crimson/naturals', shown: `${lowestFace}+` },
  ];
}

export function armourLine({ armour, penetration }: { armour: number; penetration: number }): Line {
  const { savesOn, criticalOn, halfDamage } = armourRow(armour, penetration);
  const notes = [
    `ARM ${armour}, PEN ${penetration}`,
    criticalOn > 0 && `Critical up to ${criticalOn}`,
    halfDamage && 'half damage',
  ];
  const shown = savesOn > 6 ? 'never' : `${savesOn}+`;
  return { name: 'A d6 saves on', reason: notes.filter(Boolean).join('; '), rule: 'crimson/armour-save', shown };
}

export function harmReading(hit: [string, number], harm: HarmOdds, hp: number): Omit<Reading, 'working' | 'roll'> {
  return {
    results: [
      chance('hit', ...hit),
      amount('mean', 'Mean damage', harm.mean),
      chance('wound', 'Chance to wound', 1 - harm.distribution[0]!),
      chance('critical', 'Chance of a Critical Hit', harm.critical),
      chance('down', 'Chance to Down', harm.down),
    ],
    quantity: 'Damage to HP and CHP',
    distribution: harm.distribution,
    marked: { from: hp, to: Infinity, label: `${hp} HP or more` },
  };
}

export function attackCommand(
  score: number,
  made: Check,
  shots: number,
  values: ValuesOf<typeof WEAPON & typeof VICTIM>,
): Reading['command'] {
  const { damage, armour, penetration } = values;
  const keys = { attribute: score, modifier: totalOf(made.modifiers), damage, shots, armour, penetration };
  return { words: commandWords(crimsonBlues.id, 'attack', keys) };
}

export function damageDone({ events }: Play): number {
  return events.reduce((sum, event) => sum + (event.type === 'hit' ? event.hpLost + event.chpLost : 0), 0);
}
