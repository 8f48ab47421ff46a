import { describe, expect, it } from 'vitest';
import {
  collide,
  keptOnScreen,
  panelStrips,
  placeBeside,
  placeNear,
  placeOnRing,
  pointingTo,
  type Box,
} from '../../src/game/overlays/label-placement.ts';

const screen = { width: 800, height: 600 };
const label = { width: 70, height: 20 };

describe('label placement', () => {
  it.each([
    [400, 300],
    [-50, -50],
    [900, 700],
  ])('keeps five labels that want %i, %i apart and on screen', (x, y) => {
    const taken: Box[] = [];
    for (let i = 0; i < 5; i++) {
      const place = placeNear({ ...label, x, y }, screen, taken);
      expect(taken.filter((other) => collide(place, other))).toEqual([]);
      expect(keptOnScreen(place, screen)).toEqual(place);
      taken.push(place);
    }
  });

  it('keeps the odds of figures in a file level with their own figure', () => {
    const figures = [300, 340, 380].map((y) => ({ x: 400, y, width: 40, height: 40 }));
    const taken: Box[] = figures.map((figure) => ({ ...figure, width: 24, height: 24 }));
    const places = figures.toReversed().map((figure) => {
      taken.push(placeBeside({ ...label, x: figure.x, y: figure.y - 30 }, figure, screen, taken));
      return taken.at(-1)!;
    });
    expect(places.map(({ y }) => y)).toEqual([380, 340, 270]);
  });

  it.each([
    [390, 380, true],
    [1100, 720, false],
  ])('on a board of %i × %i, counts the bottom right corner as under the tools: %s', (width, height, covered) => {
    const isCovered = (x: number) =>
      panelStrips({ width, height }).some((strip) => collide({ ...label, x, y: height - 20 }, strip));
    expect([isCovered(50), isCovered(width - 50)]).toEqual([true, covered]);
  });

  it.each([
    [400, 300, '50%'],
    [-90, -10, '← 50%'],
    [900, 300, '50% →'],
    [810, -90, '50% ↑'],
    [400, 700, '50% ↓'],
  ])('labels a figure at %i, %i as %s', (x, y, words) => {
    expect(pointingTo({ x, y }, screen, '50%')).toBe(words);
  });

  it('puts a label on the part of its ring that shows, clear of the line of fire', () => {
    const ring = { centre: { x: 50, y: 300 }, radius: 600, avoid: { x: 700, y: 300 } };
    const { x, y } = placeOnRing(label, ring, screen, []) ?? { x: 0, y: 300 };
    expect(Math.hypot(x - 50, y - 300)).toBeCloseTo(600);
    expect(Math.abs(y - 300)).toBeGreaterThan(44);
  });

  it('leaves a ring that is off screen unlabelled', () => {
    expect(placeOnRing(label, { centre: { x: 400, y: 300 }, radius: 2000, avoid: null }, screen, [])).toBeNull();
  });
});
