import { expect, test } from 'vitest';
import { call, table } from './table.ts';

test.each(Object.entries({ head: 4, neck: 4, foot: 4, arm: 3, hand: 3, leg: 3, chest: 2, gut: 2 }))(
  'china/called-shot: the %s costs %i dice, and gives a Target Die at the box',
  (part, dice) => {
    expect(table('A . t').forecast(call('t', 7, part)).pool).toMatchObject({ size: 6 - dice, targets: [7] });
  },
);

test('china/called-shot: the wound stays in its tier, and its trauma is to the part called', () => {
  const battle = table('A . t').play(call('t', 5, 'leg'), '2x5');
  expect(battle.choices).toBe('2x5 1x6');
  expect(battle.take(5).legal).toEqual([{ type: 'ready' }, { type: 'trauma', figure: 't', box: 5, part: 'leg' }]);
});

test('china/called-shot: a called ten can still be flexed to Severe, but no further', () => {
  const battle = table('A . t', { t: { defence: [3, 3] } }).play(call('t', 10, 'chest'), '2x10');
  expect(battle.choices).toBe('4x8 3x9 2x10');
});

test('china/called-shot: there is one a round, and never with a burn or a shock', () => {
  const battle = table('A t').turnOf('A');
  expect(battle.refusal({ ...call('t', 5, 'leg'), weapon: 'baton' })).toBe('A shock cannot be called.');
  expect(battle.say(call('t', 5, 'leg')).refusal(call('t', 6, 'leg'))).toMatch('Only one');
});
