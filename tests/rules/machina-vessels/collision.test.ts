import { expect, test } from 'vitest';
import { box, type Entry, FAR, table } from './table.ts';

const closing = (A: Partial<Entry>, t: Partial<Entry> = {}) =>
  table({ A: { at: [10, 10], armour: 9, ...A }, t: { at: [14.1, 10], speed: 'half-ahead', armour: 9, ...t } });

test.each([
  ['quarter-ahead', 1],
  ['half-ahead', 2],
  ['three-quarters-ahead', 3],
  ['full-ahead', 4],
] as const)('vessels/collision: at %s it stops short, and each takes %iW10 whatever its armour', (speed, dice) => {
  const battle = closing({ speed }).sail(0, 0, Array(2 * dice).fill(10));
  expect([battle.pose('A'), battle.hull('A'), battle.hull('t')]).toEqual([[11, 10, 0], 50 - 10 * dice, 50 - 10 * dice]);
  expect([battle.figure('A').speed, battle.figure('t').speed]).toEqual(['full-stop', 'half-ahead']);
});

test('vessels/collision: a ram doubles what it deals, as the forecast warns', () => {
  const battle = closing({ speed: 'half-ahead', ram: true });
  expect(battle.forecast({ type: 'sail', first: 0, second: 0 })).toMatchObject({
    expectedDamage: expect.closeTo(22),
    expectedFriendlyDamage: expect.closeTo(11),
  });
  battle.sail(0, 0, Array(6).fill(5));
  expect([battle.hull('A'), battle.hull('t')]).toEqual([40, 30]);
});

test.each([
  ['half-aback', 45],
  ['full-aback', 40],
] as const)('vessels/collision: at %s a ram is no help', (speed, hull) => {
  const battle = closing({ speed, heading: 180, ram: true }).sail(0, 0, Array((2 * (50 - hull)) / 5).fill(5));
  expect([battle.hull('A'), battle.hull('t')]).toEqual([hull, hull]);
});

test('vessels/collision: a rock harms the mover', () => {
  const chart = { obstacles: [{ kind: 'rock', outline: box(13, 9.95, 13.1, 10.05) }] };
  expect(
    table({ A: { at: [10, 10], speed: 'half-ahead' }, t: FAR }, { chart })
      .sail(0, 0, [3, 4])
      .hull('A'),
  ).toBe(43);
});

test.each([{ kind: 'airship' }, { kind: 'submarine', level: 'under' }] as const)(
  'vessels/collision: a ship misses $kind on another level',
  (other) => {
    expect(closing({ speed: 'half-ahead' }, other).sail().pose('A')).toEqual([14, 10, 0]);
  },
);

test('vessels/collision: a vessel that leaves the field has retreated', () => {
  const battle = table({ A: { at: [3, 10], heading: 180, speed: 'half-ahead' }, t: FAR }).sail();
  expect([battle.figure('A').retreated, battle.told('retreat').length, battle.state.outcome?.winner]).toEqual([
    true,
    1,
    'red',
  ]);
});
