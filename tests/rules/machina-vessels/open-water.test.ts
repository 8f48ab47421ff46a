import { expect, test } from 'vitest';
import { DESIGNS } from '../../../src/rules/machina-vessels/content.ts';
import { groundUnder, halfBeam, keelOf } from '../../../src/rules/machina-vessels/hulls.ts';
import { touches } from '../../../src/rules/open-field/geometry.ts';

const outline = [
  { x: 510, y: 490 },
  { x: 1490, y: 630 },
  { x: 870, y: 1420 },
];
const chart = {
  width: 20,
  height: 20,
  ground: 'water',
  patches: [],
  obstacles: [{ kind: 'island', outline }],
  fog: [],
};
const ship = [...DESIGNS.values()].find(({ kind }) => kind === 'ship');

test.each([
  [4, 0.5],
  [1, 3],
])('the short cut through open water misses no island, for a hull of %d by %d', (length, beam) => {
  const design = { ...ship, length, beam };
  const poses = Array.from({ length: 20_000 }, (_, i) => ({
    at: { x: (i * 37) % 1999, y: (i * 101) % 1997 },
    heading: i % 24,
  }));
  const aground = poses.filter((pose) => touches(outline, ...keelOf(design, pose), halfBeam(design)));
  expect(aground.length).toBeGreaterThan(1000);
  expect(poses.filter((pose) => groundUnder(chart, design, pose))).toEqual(aground);
});
