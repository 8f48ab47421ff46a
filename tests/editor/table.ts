import { reportOn } from '../../src/editor/checks.ts';
import type { Draft } from '../../src/editor/draft.ts';
import { toolsFor } from '../../src/editor/systems/registry.ts';
import type { Stroke } from '../../src/editor/tool.ts';

/** Uses a tool through the points, which on a map are in squares: the middle of square 2,1 is 2.5, 1.5. */
export function use(draft: Draft, name: string, points: number[][], more: Partial<Stroke> = {}) {
  const tool = toolsFor(draft.system).find((one) => one.name === name)!;
  const stroke = { shape: tool.shapes[0]!, size: 1, seat: 0, metres: 6, text: 'BAR', ...more };
  return tool.apply(draft, { ...stroke, points: points.map(([x, y]) => ({ x: x!, y: y! })) });
}

export function findings(draft: Draft) {
  return reportOn(draft).findings.map(({ words, at }) => (at ? `${words} @${at.x},${at.y}` : words));
}
