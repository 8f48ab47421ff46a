export { counted, percent, possessive } from '../ai/explain/words.ts';

/** With a true minus. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "A, B and C", or "A, B or C". */
export function series(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return new Intl.ListFormat('en-GB', { type: joint === 'or' ? 'disjunction' : 'conjunction' }).format(items);
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
