import { expect, test, vi } from 'vitest';

const ROSTERS = {
  'crimson-blues': ['CREATURES', 'WEAPONS'],
  'machina-obscura': ['PROFILES', 'WEAPONS'],
  'machina-vessels': ['DESIGNS', 'WEAPONS'],
  'cyborg-commando': ['PROFILES', 'WEAPONS'],
  'china-bright': ['PROFILES', 'WEAPONS', 'ARMOURS'],
};

function raise(entry: object) {
  for (const [key, value] of Object.entries(entry)) {
    if (typeof value === 'number') Object.assign(entry, { [key]: value + 1 });
    else if (value && typeof value === 'object') raise(value);
  }
}

/** Each roll with its initial values, and then with each switch thrown and each choice made. */
async function readings(retuned: boolean) {
  vi.resetModules();
  for (const [system, lists] of retuned ? Object.entries(ROSTERS) : []) {
    const content = await import(`../../src/rules/${system}/content.ts`);
    for (const list of lists) content[list].forEach((entry: object) => raise(entry));
  }
  const { LABS } = await import('../../src/lab/labs.ts');
  const { initialValues } = await import('../../src/lab/bench.ts');
  const { readingOf } = await import('../../src/lab/setups.ts');
  return LABS.flatMap((lab) =>
    Object.entries(lab.benches).flatMap(([id, bench]) => {
      const changes = Object.entries(bench.inputs).flatMap(([key, input]): Record<string, string | boolean>[] =>
        input.kind === 'choice'
          ? [...input.names.keys()].map((name) => ({ [key]: name }))
          : input.kind === 'flag'
            ? [{ [key]: !input.initial }]
            : [],
      );
      return [{}, ...changes].map((change) => {
        const reading = readingOf({ bench, values: { ...initialValues(bench), ...change } });
        const numbers = typeof reading === 'string' ? reading : reading.results.map(({ value }) => value).join();
        return `${lab.id}/${id} ${JSON.stringify(change)} ${numbers}`;
      });
    }),
  );
}

test('a link’s results do not change when every number of the roster does', async () => {
  expect(await readings(true)).toEqual(await readings(false));
}, 30_000);
