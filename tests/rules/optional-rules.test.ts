import { expect, test } from 'vitest';
import { BUILT_IN_SCENARIOS } from '../../src/formats/built-in-scenarios.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { unusualIn } from '../../src/rules/match/optional-rule.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';

test.each(SYSTEMS)('$name offers exactly the options that its scenarios take', ({ id, optionalRules }) => {
  const file = BUILT_IN_SCENARIOS.find(({ system }) => system === id)!;
  const withOptions = (options: object) => checkScenario({ ...file, options });
  expect(withOptions({}).options).toEqual(Object.fromEntries(optionalRules.map(({ key, usual }) => [key, usual])));
  for (const rule of optionalRules) {
    const { key, range, usual } = rule;
    for (const value of range ? [range.least, range.most] : [!usual])
      expect(unusualIn(withOptions({ [key]: value }), optionalRules)).toEqual([rule]);
    for (const value of range ? [range.least - 1, range.most + 1] : [1])
      expect(() => withOptions({ [key]: value })).toThrow(key);
  }
});
