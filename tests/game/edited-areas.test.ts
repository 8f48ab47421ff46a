import { expect, test } from 'vitest';
import { editedAreas, editedChartAreas } from '../../src/game/board/areas.ts';
import { enclosing } from '../../src/game/view/framing.ts';
import { mapSchema } from '../../src/rules/board/map-schema.ts';
import { chartSchema } from '../../src/rules/open-field/chart-schema.ts';

const rows = Array.from({ length: 20 }, () => '.'.repeat(20));

test('an edit of terrain repaints the ground round it, and any other edit all of it', () => {
  const map = mapSchema.parse({ terrain: rows });
  expect(editedAreas(map, { ...map, terrain: rows.with(10, '.....c'.padEnd(20, '.')) })).toEqual([[2, 7, 7, 7]]);
  expect(editedAreas(map, { ...map, dark: true })).toBeNull();
});

test('fog that moves is repainted where it was and where it is', () => {
  const foggy = (x: number) =>
    chartSchema.parse({ width: 40, height: 20, ground: 'water', fog: [{ at: [x, 10], radius: 1 }] });
  expect(editedChartAreas(foggy(5), foggy(30))).toEqual([
    [1, 6, 9, 9],
    [26, 6, 9, 9],
  ]);
});

test('the camera can enclose two squares of a map that is too large to show whole', () => {
  const squares = [
    { x: 50, y: 50 },
    { x: 84, y: 52 },
  ];
  const view = enclosing({ width: 400, height: 300 }, { width: 100, height: 100 }, squares, false);
  expect(squares.map(({ x }) => view.x + (x + 0.5) * view.size)).toEqual([30, 370]);
});
