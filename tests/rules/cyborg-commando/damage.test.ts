import { expect, test } from 'vitest';
import { CYBORG, defences } from './kit.ts';
import { HIT, table } from './table.ts';

test.each([
  ['rifle', [9, 10], 10],
  ['laser', [5, 6], 30],
  ['beam', [5, 6], 35],
  ['screech', [5, 6], 15],
  ['screech', [3, 4], 0],
])('cyborg/damage: a %s that hits on %j does %i, whatever the cover', (weapon, dice, amount) => {
  const battle = table('A . c t', { figures: { A: CYBORG, t: { defences: defences(0) } } }).plan({ A: weapon });
  expect(battle.attack('A', 't', dice).told('damage')).toMatchObject([{ amount, ip: 100 - amount }]);
});

test.each([
  [11, 'standing'],
  [10, 'out'],
  [3, 'out'],
])('cyborg/damage: 10 damage leaves a character of %i IP %s', (ip, status) => {
  const battle = table('A . t u', { figures: { t: { ip } } })
    .plan({ A: 'rifle' })
    .attack('A', 't', HIT);
  expect(battle.figure('t')).toMatchObject({ ip: Math.max(0, ip - 10), status });
});

test('cyborg/damage: a burst strikes everyone next to the target, friend and thrower too, unless a wall is between', () => {
  const battle = table('B u . .\nA t v w', { walls: [[2, 0, 2, 2]] })
    .plan({ A: 'grenade' })
    .attack('A', 't', HIT);
  expect(battle.told('damage').map(({ figure }) => figure)).toEqual(['t', 'A', 'B', 'u']);
});

test('cyborg/damage: a burst has one roll, set against the DV of each, and reaches no further than its burst', () => {
  const battle = table('A . t u v', { figures: { t: { defences: defences(31) } } }).plan({ A: 'grenade' });
  expect(battle.attack('A', 't', HIT).told('attack')).toMatchObject([{ hit: false }]);
  expect(['t', 'u', 'v'].map((id) => battle.ip(id))).toEqual([100, 84, 100]);
});
