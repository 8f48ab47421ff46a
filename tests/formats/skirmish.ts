/** A short fight as its file would hold it, with one figure for each of the named sides. */
export function skirmish(names: readonly string[] = ['West', 'East'], changes: object = {}): Record<string, unknown> {
  return {
    format: 'enfilade-scenario',
    version: 1,
    id: 'skirmish',
    system: 'crimson-blues',
    name: 'Skirmish',
    roundLimit: { rounds: 4 },
    map: { terrain: ['.......', '.c...s.'] },
    sides: names.map((name, i) => ({
      id: `side-${i}`,
      name,
      figures: [{ id: `figure-${i}`, name: 'Sam', creature: 'rifleman', at: [2 * i, 0] }],
    })),
    ...changes,
  };
}
