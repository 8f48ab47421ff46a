import { expect, test } from 'vitest';
import { landName } from '../../../src/rules/china-bright/land.ts';
import { armour, pools } from './kit.ts';
import { orElse, shoot, shove, table } from './table.ts';

test('china/declare: the lowest Height declares first, and of those the narrowest', () => {
  const battle = table('A B t u', { A: { awareness: [1, 4] }, B: { awareness: [3, 2] }, u: { awareness: [5, 1] } });
  expect(battle.turnOf('u').state.order).toEqual(['u', 't', 'B', 'A']);
});

test('china/declare: between equals the sides take turns to be the slower', () => {
  const battle = table('A . t');
  expect(battle.turnOf('t').state.order).toEqual(['t', 'A']);
  expect(battle.declare().turnOf('A').state.order).toEqual(['A', 't']);
});

test('china/declare: an extra action costs a die and an alternative none, but each takes a point of Width', () => {
  const battle = table('A . t u').turnOf('A').say(shoot('t'));
  expect([battle.forecast(shoot('u')).pool.size, battle.forecast(orElse('u')).pool.size]).toEqual([5, 6]);
  expect(battle.say(orElse('u')).refusal(shoot('u'))).toMatch('not wide enough');
});

test('china/declare: several actions roll the smallest of their pools', () => {
  const battle = table('A t', { A: { pools: { guns: 8, close: 5, aid: 2 } } })
    .turnOf('A')
    .say(shoot('t'));
  expect(battle.forecast(shove('t')).pool).toMatchObject({ skill: 'close', size: 4 });
});

test('china/declare: each action takes the highest land that would work, in the order declared', () => {
  const battle = table('A . t u', { A: pools(8), t: { armour: armour(2, 10, 1) } });
  battle.declare({ A: [shoot('t'), shoot('u')] }).roll('2x9 3x10 2x4');
  expect(battle.state.ladder.map(({ land, action }) => [landName(land), action])).toEqual([
    ['3x10', 0],
    ['2x9', 1],
    ['2x4', null],
  ]);
});

test('china/declare: a land that one target would stop goes to the other', () => {
  const battle = table('A . t u', { t: { armour: armour(2, 10, 1) } }).declare({ A: [shoot('t'), shoot('u')] });
  expect(battle.roll('2x9').act().waitsFor).toBe('u wound');
});
