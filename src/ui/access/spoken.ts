// The log's entries as plain sentences.
import type { LogEntry, Phrase } from '../battle/log.tsx';

/** Joins whatever there is to say into sentences. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts
    .flatMap((part) => (part && part.trim()) || [])
    .map((part) => part.charAt(0).toUpperCase() + part.slice(1) + (/[.?!:]$/.test(part) ? '' : '.'))
    .join(' ');
}

export function spokenPhrase(phrase: Phrase): string {
  return phrase
    .map((part) => (typeof part === 'string' ? part : 'face' in part ? ` ${part.face} ` : part.name))
    .join('')
    .replaceAll(/\s*·\s*/g, ', ')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/ ([,.:;)])/g, '$1')
    .trim();
}

export function spokenEntry({ text, die, details = [] }: LogEntry): string {
  return sentences(spokenPhrase(text), die && `Rolled ${die.face}`, ...details.map((line) => spokenPhrase(line.text)));
}
