import { describe, expect, it } from 'vitest';
import { isOpenWater } from '../../src/game/board/setting.ts';
import { astern, poseAlong } from '../../src/game/board/track.ts';
import { openingOnChart } from '../../src/game/view/framing.ts';
import { placeAt } from '../../src/game/view/view.ts';
import type { Point } from '../../src/rules/board/square.ts';
import type { Chart } from '../../src/rules/open-field/chart.ts';

const field = { width: 48, height: 32 };
const point = (x: number, y: number): Point => ({ x, y });
const desktop = { width: 1092, height: 728 };
const apart = { interest: point(3, 3), crowd: [point(3, 3), point(45, 29)] };
const whole = openingOnChart(desktop, field, apart);

describe('a chart on the stage', () => {
  it('opens whole on a desktop, and at a readable scale on a phone', () => {
    expect(whole).toMatchObject({ size: 22, x: 18, y: 12 });
    expect(openingOnChart({ width: 390, height: 388 }, field, apart).size).toBe(18);
  });

  it('opens closer on fleets that have met', () => {
    const met = { interest: point(20, 12), crowd: [point(20, 12), point(32, 20)] };
    expect(openingOnChart(desktop, field, met).size).toBe(40);
  });

  it('gives the exact place of the pointer, kept on the field', () => {
    expect(placeAt(whole, field, point(18 + 22 * 2.25, 12 + 11))).toEqual(point(1.75, 0));
    expect(placeAt(whole, field, point(-50, 5000))).toEqual(point(-0.5, 31.5));
  });

  it('tells water from land', () => {
    const coast = [point(0, 0), point(1000, 0), point(0, 1000)];
    const chart: Chart = { ...field, ground: 'water', patches: [coast], obstacles: [], fog: [] };
    expect(isOpenWater({ theme: 'machina', chart }, point(2, 2))).toBe(false);
    expect(isOpenWater({ theme: 'machina', chart }, point(8, 8))).toBe(true);
  });

  it('sails the short way round, and ends exactly on the last pose', () => {
    const [first, last] = [
      { at: point(0, 0), heading: 0.1 },
      { at: point(4, 0), heading: Math.PI * 2 - 0.1 },
    ];
    expect(poseAlong(first, [last], 0.5).heading).toBeCloseTo(0);
    expect(poseAlong(first, [last], 1)).toBe(last);
  });

  it('lays a wake round a bend, and straight on past the end of the track', () => {
    const { at } = astern({ at: point(2, 2), heading: 0 }, [point(0, 2), point(0, 1)], 5);
    expect(at.x).toBeCloseTo(0);
    expect(at.y).toBeCloseTo(-1);
  });
});
