import { expect, test } from 'vitest';
import { armour } from './kit.ts';
import { move, shove, table } from './table.ts';

const roof = (metres: number, area = [0, 0, 2, 1]) => ({ area, metres });
const shoved = (drawing: string, map = {}) => table(drawing, {}, { map }).play(shove('t'), '2x3');

test.each([
  [5, []],
  [6, [1]],
  [11, [2]],
  [90, [10]],
])('china/falling: a drop of %i metres rolls %j dice', (metres, dice) => {
  expect(
    shoved('A t .', { heights: [roof(metres)] })
      .told('fall')
      .map((fall) => fall.dice.length),
  ).toEqual(dice);
});

test('china/falling: lower lands wound first, through any armour, and all flex only upward', () => {
  const battle = table(
    'A t .',
    { t: { armour: armour(5, 10, 10) } },
    { map: { heights: [roof(21)] }, options: { solidity: 2 } },
  );
  battle.play(shove('t'), '2x3', [5, 5, 3, 3, 8, 1]);
  expect([battle.choices, battle.take(3).choices]).toEqual(['2x3 1x4', '3x8 2x9']);
});

test('china/falling: one who goes over a ledge loses its move', () => {
  const after = (metres: number) =>
    table('A t .\n. . .', {}, { map: { heights: [roof(metres, [0, 0, 2, 2])] } })
      .declare({ A: [shove('t')], t: [move(1, 1)] })
      .roll('2x3')
      .act()
      .place('t');
  expect([after(0), after(3)]).toEqual(['1,1', '2,0']);
});

test.each([
  ['open floor', 'A t .', {}, '2,0'],
  ['the edge of the map', 'A t', {}, '1,0'],
  ['a crate', 'A t c', {}, '1,0'],
  ['a figure', 'A t u', {}, '1,0'],
  ['a closed door', 'A t .', { doors: [[2, 0, 2, 1]] }, '1,0'],
  ['higher ground', 'A t .', { heights: [roof(6, [2, 0, 1, 1])] }, '1,0'],
])('china/falling: a Shove towards %s', (_, drawing, map, place) => {
  expect(shoved(drawing, map).place('t')).toBe(place);
});

test('china/falling: nobody falls onto stairs', () => {
  const battle = shoved('A t .', { heights: [roof(24)], stairs: [[2, 0, 1, 1]] });
  expect([battle.place('t'), battle.told('fall')]).toEqual(['2,0', []]);
});

test('china/falling: a slanting Shove passes one corner, but not between two crates or two roofs', () => {
  const [east, south] = [roof(6, [2, 1, 1, 1]), roof(6, [1, 2, 1, 1])];
  expect(shoved('A . .\n. t c\n. . .').place('t')).toBe('2,2');
  expect(shoved('A . .\n. t c\n. c .').place('t')).toBe('1,1');
  expect(shoved('A . .\n. t .\n. . .', { heights: [east] }).place('t')).toBe('2,2');
  expect(shoved('A . .\n. t .\n. . .', { heights: [east, south] }).place('t')).toBe('1,1');
});
