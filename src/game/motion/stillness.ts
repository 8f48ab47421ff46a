let query: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  query ??= globalThis.matchMedia('(prefers-reduced-motion: reduce)');
  return query.matches;
}
