// Paths into plain data, and patterns over it: how a lesson speaks of a battle.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function partOf(whole: unknown, key: string): unknown {
  if (!Array.isArray(whole)) return isObject(whole) ? whole[key] : undefined;
  if (key === 'length') return whole.length;
  if (/^-?\d+$/.test(key)) return whole.at(Number(key));
  return whole.find((item) => isObject(item) && (item.id === key || item.name === key));
}

/** In a list, a key is `length`, a place, or an item's id or name. Undefined if the path leads nowhere. */
export function valueAt(data: unknown, path: string): unknown {
  return path.split('.').reduce(partOf, data);
}

/** Chances are sums of fractions, and so are seldom exact. */
const SLACK = 1e-9;

function meets(value: unknown, key: string, wanted: unknown): boolean {
  switch (key) {
    case 'atLeast':
      return typeof value === 'number' && value >= Number(wanted) - SLACK;
    case 'atMost':
      return typeof value === 'number' && value <= Number(wanted) + SLACK;
    case 'some':
      return Array.isArray(value) && value.some((item) => fits(item, wanted));
    case 'all':
      return Array.isArray(wanted) && wanted.every((pattern) => fits(value, pattern));
    case 'not':
      return !fits(value, wanted);
    default:
      return fits(valueAt(value, key), wanted);
  }
}

/** A plain value must be equal. In an object, each key is a path or a test, and all must hold. */
export function fits(value: unknown, pattern: unknown): boolean {
  return isObject(pattern)
    ? Object.entries(pattern).every(([key, wanted]) => meets(value, key, wanted))
    : value === pattern;
}
