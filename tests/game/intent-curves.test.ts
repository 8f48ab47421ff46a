import { describe, expect, it } from 'vitest';
import { span } from '../../src/game/motion/easing.ts';
import { intentCurves } from '../../src/game/overlays/intent-curves.ts';
import type { Overlay } from '../../src/game/stage.ts';
import { centreOf, type Point } from '../../src/rules/board/square.ts';

function alongRow(from: number, to: number): Overlay {
  return { kind: 'intent', from: { x: from, y: 0 }, to: { x: to, y: 0 }, seat: 0, label: '', faint: false };
}

function leastGap(points: readonly Point[]): number {
  return Math.min(...points.flatMap((a, i) => points.slice(i + 1).map((b) => span(a, b))));
}

describe('the arrows of declared attacks', () => {
  it.each([1, 3, 12])('pass each other between figures %i squares apart', (length) => {
    const middles = intentCurves([alongRow(0, length), alongRow(length, 0)]).map(
      ({ points }) => points[points.length >> 1]!,
    );
    expect(leastGap(middles)).toBeGreaterThan(0.5);
  });

  it('arrive at different places when they come from one direction', () => {
    const tips = intentCurves([alongRow(4, 0), alongRow(6, 0), alongRow(8, 0)]).map(({ points }) => points.at(-1)!);
    expect(leastGap(tips)).toBeGreaterThan(0.2);
  });

  it('go round a figure in between', () => {
    const bystander = { x: 3, y: 0 };
    const [curve] = intentCurves([alongRow(0, 6), { kind: 'crowd', squares: [bystander] }]);
    expect(Math.min(...curve!.points.map((point) => span(point, centreOf(bystander))))).toBeGreaterThan(0.5);
  });

  it('are left out when a figure names itself', () => {
    expect(intentCurves([alongRow(2, 2)])).toEqual([]);
  });
});
