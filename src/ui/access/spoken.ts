// Plain sentences, out of optional parts and out of the log's entries.
import type { Modifier } from '../../rules/match/rule.ts';
import type { LogEntry, Phrase } from '../battle/log.tsx';
import { capitalised, percent, signed } from '../format.ts';

/** Something to say, or nothing. */
export type Words = string | false | null | undefined;

export function sentences(...parts: readonly Words[]): string {
  return parts
    .flatMap((part) => part || [])
    .map((part) => capitalised(part) + (/[.?!]$/.test(part) ? '' : '.'))
    .join(' ');
}

export function listed(...parts: readonly Words[]): string {
  return parts.filter(Boolean).join(', ');
}

/** With `based`, the first is what the others add to, and has no sign. */
export function spokenModifiers(modifiers: readonly Modifier[], based = false): string {
  return listed(...modifiers.map(({ name, value }, i) => `${name} ${based && i === 0 ? value : signed(value)}`));
}

const isDie = (part: Phrase[number] | undefined): boolean => typeof part === 'object' && 'face' in part;

/** Dice that are drawn side by side are named as dice, or they would run into the numbers before them. */
export function spokenPhrase(phrase: Phrase): string {
  return phrase
    .map((part, i) => {
      if (typeof part === 'string') return part;
      if (!('face' in part)) return part.name;
      return isDie(phrase[i - 1]) ? ` ${part.face}` : ` ${isDie(phrase[i + 1]) ? 'dice' : 'die'} ${part.face}`;
    })
    .join('')
    .replaceAll(/\s*·\s*/g, ', ')
    .replaceAll('›', 'at')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

export function spokenEntry({ text, die, details = [] }: LogEntry): string {
  return sentences(spokenPhrase(text), die && `Rolled ${die.face}`, ...details.map((line) => spokenPhrase(line.text)));
}

/** What an attack may do to one figure. */
export interface Stake {
  readonly name: string;
  readonly friendly: boolean;
  readonly mean: number;
  readonly falls: number;
}

/** One stake is the target's, and needs no name. */
export function spokenStakes(stakes: readonly Stake[], named = stakes.length > 1): string {
  return sentences(
    ...stakes.map(({ name, friendly, mean, falls }) =>
      listed(
        `${named || friendly ? `${name}${friendly ? ', yours' : ''}: ` : ''}${mean.toFixed(1)} damage on average`,
        falls > 0 && `${percent(falls)} to fall`,
      ),
    ),
  );
}
