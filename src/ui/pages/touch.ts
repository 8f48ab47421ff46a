export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Advice that was written for a mouse, as it is said to a finger. */
export function forFinger(words: string): string {
  return words.replaceAll(/\b(?:[Cc]lick|[Pp]oint at)\b/g, (verb) => (/^[CP]/.test(verb) ? 'Tap' : 'tap'));
}

export function forPointer(words: string): string {
  return isTouchScreen() ? forFinger(words) : words;
}
