import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outlineOf, SquareMask, stripsOf } from '../../src/game/overlays/outline.ts';
import { squareName, squaresOf, type Area } from '../../src/rules/board/square.ts';

const WINDOW: Area = [-1, -1, 8, 8];
const anySquares = fc.subarray(squaresOf(WINDOW));

describe('area outlines', () => {
  it('draws a rectangle as four edges', () => {
    expect(outlineOf(new SquareMask(squaresOf([1, 2, 3, 2]), WINDOW))).toEqual([
      [1, 2, 4, 2],
      [1, 4, 4, 4],
      [1, 2, 1, 4],
      [4, 2, 4, 4],
    ]);
  });

  it('leaves out squares beyond the window', () => {
    expect(
      stripsOf(
        new SquareMask(
          [
            { x: 7, y: 0 },
            { x: -2, y: 1 },
          ],
          WINDOW,
        ),
      ),
    ).toEqual([]);
  });

  it('fills each square once, and the inverse fills the rest', () => {
    fc.assert(
      fc.property(anySquares, (squares) => {
        const mask = new SquareMask(squares, WINDOW);
        expect(stripsOf(mask).flatMap(squaresOf)).toEqual(squares);
        expect(stripsOf(mask.inverse()).flatMap(squaresOf)).toHaveLength(64 - squares.length);
      }),
    );
  });

  it('is as long as the sides that have no neighbour', () => {
    fc.assert(
      fc.property(anySquares, (squares) => {
        const names = new Set(squares.map(squareName));
        const joins = squares
          .flatMap(({ x, y }) => [`${x + 1},${y}`, `${x},${y + 1}`])
          .filter((name) => names.has(name));
        const length = outlineOf(new SquareMask(squares, WINDOW)).reduce(
          (sum, [x1, y1, x2, y2]) => sum + x2 - x1 + y2 - y1,
          0,
        );
        expect(length).toBe(squares.length * 4 - joins.length * 2);
      }),
    );
  });
});
