import { expect, test } from 'vitest';
import { ODDS } from '../../../src/rules/crimson-blues/odds.ts';

const odds = (roll: string, keys: Record<string, string>) => ODDS[roll]!.compute(ODDS[roll]!.keys.parse(keys));

test('the odds of a check', () => {
  expect(odds('check', { attribute: '10', modifier: '-5' })).toEqual({ success: 0.3 });
});

test('the odds of an attack count a miss as no damage', () => {
  expect(odds('attack', { attribute: '10', damage: '4', shots: '2' })).toEqual({
    hit: 0.55,
    critical: expect.closeTo((0.55 * 11) / 36, 12),
    mean: expect.closeTo(0.55 * 4, 12),
    distribution: {
      0: expect.closeTo(0.45 + 0.55 / 4, 12),
      4: expect.closeTo(0.55 / 2, 12),
      8: expect.closeTo(0.55 / 4, 12),
    },
  });
});

test('a burst too large to add up is refused with the limit', () => {
  expect(() => odds('attack', { attribute: '10', damage: '100d1000', shots: '2' })).toThrow('the limit is 20000');
});
