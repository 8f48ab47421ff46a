// A number in a lesson's text is a quote, `{55%|shot.chance}`: the words to show, and where the rules say so.

const QUOTE = /\{([^{}|]+)\|([^{}]+)\}/g;

export function quotesIn(text: string): { words: string; source: string }[] {
  return [...text.matchAll(QUOTE)].map(([, words, source]) => ({ words: words!, source: source! }));
}

/** The text as the learner reads it. */
export function spoken(text: string): string {
  return text.replace(QUOTE, '$1');
}

export function withoutQuotes(text: string): string {
  return text.replace(QUOTE, '');
}
