import { expect, test } from 'vitest';
import { apart } from '../drawing.ts';
import { move, orElse, shoot, shove, sprint, table } from './table.ts';

test('china/movement: a move is 4 points, a sprint 8 in place of all actions, and a crawl 2', () => {
  const battle = table(`B ${apart(10)}`).turnOf('A');
  expect([move(5), move(6), sprint(9), sprint(10)].map((to) => battle.refusal(to) === null)).toEqual([
    true,
    false,
    true,
    false,
  ]);
  battle.hurt('A', '1x5 1x6 1x7');
  expect([move(3), move(4), sprint(3)].map((to) => battle.refusal(to) === null)).toEqual([true, false, false]);
  expect(battle.hurt('A', '').say(sprint(9)).refusal(shoot('t'))).toMatch('Sprinting');
});

test('china/movement: it comes just before the first land, or at the end of the round without one', () => {
  const battle = table('A . . . . t')
    .declare({ A: [move(1), shoot('t')], t: [move(4)] })
    .roll('2x5');
  expect([battle.act().place('A'), battle.place('t'), battle.ladder]).toEqual(['1,0', '5,0', ['A 2x5']]);
  expect(battle.act().take(5).place('t')).toBe('4,0');
});

test('china/movement: an attack whose target has gone uses its alternative, or is lost', () => {
  const after = (...more: ReturnType<typeof orElse>[]) =>
    table('u A t . .')
      .declare({ A: [shoot('t', 'knife'), ...more], t: [move(4), shoot('A')] })
      .roll('2x7')
      .roll('2x3')
      .act()
      .act()
      .take(7)
      .act();
  expect([after().verdict, after(orElse('u')).waitsFor]).toEqual(['no target', 'u wound']);
});

test('china/movement: one whose square has been taken stops as near to it as it can', () => {
  const battle = table('A . . . . t').declare({ A: [move(3)], t: [move(3)] });
  expect([battle.place('A'), battle.place('t')]).toEqual(['3,0', '4,0']);
});

test('china/movement: a ledge stops steps and blows but not shots, and stairs join the heights', () => {
  const heights = [{ area: [1, 0, 2, 2], metres: 6 }];
  const drawing = `
    A t .
    . . .`;
  const below = table(drawing, {}, { map: { heights } }).turnOf('A');
  expect([move(1, 1), shove('t'), shoot('t')].map((one) => below.refusal(one))).toEqual([
    expect.stringMatching('points away'),
    'A ledge is in the way.',
    null,
  ]);
  expect(
    table(drawing, {}, { map: { heights, stairs: [[0, 1, 1, 1]] } })
      .declare({ A: [move(2, 1)] })
      .place('A'),
  ).toBe('2,1');
});
