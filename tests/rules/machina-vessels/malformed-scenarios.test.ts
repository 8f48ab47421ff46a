import { expect, test } from 'vitest';
import { begin } from '../../../src/library.ts';
import { DESIGNS } from '../../../src/rules/machina-vessels/content.ts';
import type { VesselState } from '../../../src/rules/machina-vessels/field.ts';
import { box, scenarioOf } from './lay-out.ts';

/** Red's vessel is at 20,10. */
function written(figure: object, chart: object = {}) {
  const whole = scenarioOf();
  const [blue, red] = whole.sides;
  const sides = [blue, { ...red, figures: [{ ...red!.figures[0], ...figure }] }];
  return { ...whole, sides, chart: { ...whole.chart, ...chart } };
}

test.each([...DESIGNS.values()])(
  '$id can be launched with other scores, and its weapons have ids of their own',
  (design) => {
    const patches = design.kind === 'tracked' || design.kind === 'wheeled' ? [box(15, 5, 25, 15)] : [];
    const state = begin(written({ vessel: design.id, scores: { hull: 7 } }, { patches }), { seed: '' }) as VesselState;
    expect(state.figures[1]!.design).toEqual({ ...design, hull: 7 });
    expect(new Set(state.figures[1]!.mounts.map(({ id }) => id)).size).toBe(design.mounts.length);
  },
);

test.each([
  [/vessel/, written({ vessel: 'raft' })],
  [/heading/, written({ heading: 20 })],
  [/heading/, written({ heading: 360 })],
  [/speed/, written({ speed: 'flank' })],
  [/speed: is at most Half ahead/, written({ vessel: 'submarine', level: 'under', speed: 'full-ahead' })],
  [/level: must be surface/, written({ level: 'high' })],
  [/level: must be low or high/, written({ vessel: 'scout-airship', level: 'surface' })],
  [/scores.hull/, written({ scores: { hull: 0 } })],
  [/two different numbers/, written({ scores: { criticalNumbers: [3, 3] } })],
  [/at: is outside/, written({ at: [49, 10] })],
  [/at: overlaps blue/, written({ at: [11, 10] })],
  [/at: overlaps a rock/, written({}, { obstacles: [{ kind: 'rock', outline: box(19, 9, 21, 11) }] })],
  [/at: is on ground that it cannot enter/, written({ vessel: 'steam-tank' })],
  [/"blue-one" is used twice/, written({ id: 'blue-one' })],
  [/chart.width/, written({}, { width: 5 })],
  [/chart.ground/, written({}, { ground: 'lava' })],
  [/chart.patches/, written({}, { patches: [[[1, 1]]] })],
  [/chart.obstacles.*kind/, written({}, { obstacles: [{ kind: 'whale', outline: box(1, 1, 2, 2) }] })],
  [/chart.fog.*radius/, written({}, { fog: [{ at: [1, 1], radius: 0 }] })],
])('a malformed scenario is refused by its field: %s', (cause, scenario) => {
  expect(() => begin(scenario, { seed: '' })).toThrow(cause);
});
