import { expect, test } from 'vitest';
import { apart, table } from './table.ts';

test.each(['A . . ts', 'A . s t'])('crimson/terrain-darkness: shrubbery is Hard, unless cover is taken: %s', (row) => {
  const battle = table(row);
  expect(battle.forecast('A', 'aimed-fire', 't').by).toEqual({ 'Natural Cover': -5 });
  expect(battle.takeCover('t').forecast('A', 'aimed-fire', 't').by).toEqual({ 'Half Cover': -5 });
});

test('crimson/terrain-darkness: darkness is Very Hard beyond Close range', () => {
  const modifiers = (squares: number) => table(apart(squares), { dark: true }).forecast('A', 'aimed-fire', 't').by;
  expect([modifiers(2), modifiers(3)]).toEqual([{}, { Darkness: -10 }]);
});

test("crimson/terrain-darkness: what counts is the light on the target's square", () => {
  const battle = table(apart(6), { dark: true, lamps: [{ at: [4, 0], radius: 2 }] });
  expect(battle.forecast('A', 'aimed-fire', 't').by).toEqual({});
  expect(battle.forecast('t', 'aimed-fire', 'A').by).toEqual({ Darkness: -10 });
});

test('crimson/terrain-darkness: a wall keeps the light off', () => {
  const battle = table('A . . t # .', { dark: true, lamps: [{ at: [5, 0], radius: 3 }] });
  expect(battle.forecast('A', 'aimed-fire', 't').by).toEqual({ Darkness: -10 });
});

test('crimson/terrain-darkness: darkness hinders a throw at an unlit square too', () => {
  const battle = table(apart(5), { dark: true, figures: { A: { weapons: ['grenade'] } } });
  expect(battle.forecast('A', 'throw', [2, 0]).by).toEqual({});
  expect(battle.forecast('A', 'throw', [4, 0]).by).toEqual({ Darkness: -10 });
});

test('crimson/terrain-darkness: taking cover in shrubbery never makes a target easier, even at Point-Blank', () => {
  expect(table('A ts').takeCover('t').forecast('A', 'aimed-fire', 't').by).toEqual({ 'Natural Cover': -5 });
});
