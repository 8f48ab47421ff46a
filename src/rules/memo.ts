/** A cache that forgets everything when it is full, so that memory stays flat however long a program runs. */
export class Memo<Key, Value> {
  private readonly values = new Map<Key, Value>();
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** For the hottest callers, to whom making `get`'s function costs more than the look-up. */
  peek(key: Key): Value | undefined {
    return this.values.get(key);
  }

  get(key: Key, compute: () => Value): Value {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    const value = compute();
    if (this.values.size >= this.limit) this.values.clear();
    this.values.set(key, value);
    return value;
  }

  clear(): void {
    this.values.clear();
  }
}

const shared: Pick<Memo<unknown, unknown>, 'clear'>[] = [];

/** A `Memo` for the top of a module, which every battle shares until `forgetShared`. */
export function sharedMemo<Key, Value>(limit: number): Memo<Key, Value> {
  const memo = new Memo<Key, Value>(limit);
  shared.push(memo);
  return memo;
}

/** Lets go of the boards, sights and odds of battles that are over. It changes no result. */
export function forgetShared(): void {
  for (const memo of shared) memo.clear();
}

/** Remembers a result for as long as its immutable argument lives. The latest is kept at hand, as it mostly comes again. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  let lastKey: Key | undefined;
  let lastValue: Value;
  return (key) => {
    if (key === lastKey) return lastValue;
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = compute(key)));
    lastKey = key;
    return (lastValue = value);
  };
}
