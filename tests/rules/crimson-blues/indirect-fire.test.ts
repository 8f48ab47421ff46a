import { expect, test } from 'vitest';
import { table } from './table.ts';

const launcher = { figures: { A: { weapons: ['launcher' as const] } } };

test('crimson/indirect-fire: 2 AP lob a shell at a square that any ally sees; Hard if the firer does not', () => {
  const battle = table('A . # . . . . B # . t', launcher);
  expect(battle.forecast('A', 'indirect-fire', [1, 0]).by).toEqual({});
  expect(battle.forecast('A', 'indirect-fire', [4, 0]).by).toEqual({ Blind: -5 });
  expect(battle.refusal('A', 'indirect-fire', [9, 0])).toBe('Nobody on your side sees that square.');
  battle.act('A', 'indirect-fire', [4, 0], { dice: [15] });
  expect([battle.told('blast')[0]!.at, battle.ap]).toEqual([{ x: 4, y: 0 }, 1]);
});

test('crimson/indirect-fire: a miss lands 1d3 squares off in one of eight directions', () => {
  const field = ['A . . . . . t', ...Array.from({ length: 6 }, () => '. . . . . . .')].join('\n');
  const landing = (direction: number, squares: number) => {
    const battle = table(field, launcher).act('A', 'indirect-fire', [3, 3], { dice: [4, direction, squares] });
    const { x, y } = battle.told('blast')[0]!.at;
    return `${x},${y}`;
  };
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((way) => landing(way, 1)).join(' ')).toBe('3,2 4,2 4,3 4,4 3,4 2,4 2,3 2,2');
  expect(landing(4, 3)).toBe('6,6');
});

test("crimson/indirect-fire: a miss stops short of a wall and of the map's edge", () => {
  const landing = (direction: number) =>
    table('A . . . . . # t', launcher)
      .act('A', 'indirect-fire', [4, 0], { dice: [4, direction, 3] })
      .told('blast')[0]!.at;
  expect([landing(3), landing(1)]).toEqual([
    { x: 5, y: 0 },
    { x: 4, y: 0 },
  ]);
});
