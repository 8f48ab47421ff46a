import { describe, expect, it } from 'vitest';
import { opening } from '../../src/game/view/framing.ts';
import { fitted, panned, revealing, squareAt, toMap, toScreen, zoomed } from '../../src/game/view/view.ts';

const canvas = { width: 1092, height: 728 };
const small = { width: 25, height: 17 };
const large = { width: 100, height: 80 };
const midfield = opening(canvas, large, { interest: { x: 49.5, y: 39.5 }, crowd: [] });

describe('the view', () => {
  it('opens on the whole of a 25 × 17 map', () => {
    expect(opening(canvas, small, { interest: { x: 0, y: 0 }, crowd: [] })).toEqual({
      ...canvas,
      size: 42,
      x: 21,
      y: 7,
    });
  });

  it('opens a large map at working size, on the point of interest', () => {
    expect(midfield.size).toBe(44);
    expect(toScreen(midfield, { x: 50, y: 40 })).toEqual({ x: 546, y: 364 });
  });

  it('opens for a finger with squares of 44 px, on the acting figure, where a mouse gets the whole map', () => {
    const tablet = { width: 820, height: 600 };
    const sights = {
      interest: { x: 12, y: 8 },
      crowd: [
        { x: 1, y: 1 },
        { x: 23, y: 15 },
      ],
    };
    const view = opening(tablet, small, sights, true);
    expect([opening(tablet, small, sights).size, view.size]).toEqual([32, 44]);
    expect(toScreen(view, { x: 12.5, y: 8.5 })).toEqual({ x: 410, y: 300 });
  });

  it('opens with more ground towards the others than behind the figure', () => {
    const interest = { x: 20, y: 40 };
    const view = opening({ width: 400, height: 400 }, large, { interest, crowd: [interest, { x: 90, y: 40 }] }, true);
    const { x, y } = toScreen(view, { x: 20.5, y: 40.5 });
    expect([Math.round(x), Math.round(y)]).toEqual([134, 200]);
  });

  it('fits the largest map', () => {
    expect(fitted(canvas, { width: 256, height: 256 }).size * 256).toBeLessThanOrEqual(canvas.height);
  });

  it('zooms round the pointer', () => {
    const pointer = { x: 200, y: 600 };
    const after = toMap(zoomed(midfield, large, 1.7, pointer), pointer);
    expect(after.x).toBeCloseTo(toMap(midfield, pointer).x);
    expect(after.y).toBeCloseTo(toMap(midfield, pointer).y);
  });

  it('limits zoom and pan', () => {
    expect(zoomed(midfield, large, 1000, { x: 0, y: 0 }).size).toBe(128);
    expect(zoomed(midfield, large, 0, { x: 0, y: 0 }).size).toBeGreaterThan(7);
    expect(panned(midfield, large, 1e6, 1e6)).toMatchObject({ x: 66, y: 66 });
  });

  it('finds the square under a pixel, and none off the map', () => {
    const view = fitted(canvas, small);
    expect(squareAt(view, small, { x: 21 + 42, y: 7 + 41 })).toEqual({ x: 1, y: 0 });
    expect(squareAt(view, small, { x: 20, y: 100 })).toBeNull();
  });

  it('reveals a far square, and stays put when the whole map shows', () => {
    const { x, y } = toScreen(revealing(midfield, large, { x: 99, y: 3 }), { x: 100, y: 3 });
    expect([x, y]).toEqual([1092, 88]);
    const whole = fitted(canvas, small);
    expect(revealing(whole, small, { x: 24, y: 0 })).toEqual(whole);
  });
});
