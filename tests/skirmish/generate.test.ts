import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_STOCK } from '../../src/forces/armoury.ts';
import { enlisted, replaced } from '../../src/forces/force.ts';
import { pointsOf } from '../../src/forces/points.ts';
import { sidesOf } from '../../src/forces/sides.ts';
import { boardOf, terrainAt } from '../../src/rules/board/board.ts';
import { floodFrom, floodTowards } from '../../src/rules/board/flood.ts';
import { squaresOf } from '../../src/rules/board/square.ts';
import { checkScenario } from '../../src/rules/check-scenario.ts';
import { DESIGNS } from '../../src/rules/machina-vessels/content.ts';
import { groundUnder } from '../../src/rules/machina-vessels/hulls.ts';
import { LENGTH } from '../../src/rules/open-field/chart.ts';
import { SYSTEMS } from '../../src/rules/systems.ts';
import { generateSkirmish, pointsRange, usualPoints } from '../../src/skirmish/generate.ts';
import { settingFor } from '../../src/skirmish/settings.ts';
import { SIZES } from '../../src/skirmish/theme.ts';

const IDS = SYSTEMS.map(({ id }) => id);

const orders = fc.constantFrom(...IDS).chain((system) =>
  fc.record({
    system: fc.constant(system),
    seed: fc.string(),
    size: fc.constantFrom(...SIZES),
    theme: fc.constantFrom(...settingFor(system).themes.map(({ id }) => id)),
    points: fc.integer({ min: pointsRange(system)[0], max: pointsRange(system)[1] }),
  }),
);

function expectConnectedMap({ map, sides }) {
  const board = boardOf(map);
  const [west, east] = sides.map(({ figures }) => figures[0].at);
  const walked = floodFrom(board, west);
  const open = squaresOf([0, 0, board.width, board.height]).filter((square) => terrainAt(board, square).cost > 0);
  expect(open.filter((square) => walked.costAt(square) === Infinity)).toEqual([]);
  // Filling in pockets must not be what makes it connected.
  expect(open.length / (board.width * board.height)).toBeGreaterThan(0.5);
  const { at } = sides[0].objectives[0];
  const toMiddle = floodTowards(
    board,
    squaresOf([at.x - 1, at.y - 1, 3, 3]).filter((one) => walked.costAt(one) < Infinity),
  );
  expect(toMiddle.costAt(west)).toBeLessThan(board.width);
  expect(toMiddle.costAt(east)).toBe(toMiddle.costAt(west));
}

/** A disc as wide as the longest hull can go from each vessel to the middle. */
function expectConnectedChart({ chart, sides }) {
  const disc = { ...DESIGNS.get(chart.ground === 'water' ? 'ironclad' : 'steam-tank')!, length: 4, beam: 4 };
  const nearest = ({ x, y }) => [Math.round(x / LENGTH / 2), Math.round(y / LENGTH / 2)];
  const { at } = sides[0].objectives[0];
  const reached = new Map([nearest({ x: at.x * LENGTH, y: at.y * LENGTH })].map((spot) => [spot.join(), spot]));
  for (const [x, y] of reached.values()) {
    if (groundUnder(chart, disc, { at: { x: 2 * x * LENGTH, y: 2 * y * LENGTH }, heading: 0 })) continue;
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const inside = next[0] >= 0 && next[1] >= 0 && 2 * next[0] <= chart.width && 2 * next[1] <= chart.height;
      if (inside && !reached.has(next.join())) reached.set(next.join(), next);
    }
  }
  const vessels = sides.flatMap(({ figures }) => figures);
  expect(vessels.filter((vessel) => !reached.has(nearest(vessel.at).join()))).toEqual([]);
}

test('500 generated maps are valid and connected', { timeout: 120_000 }, () => {
  fc.assert(
    fc.property(orders, (order) => {
      const scenario = checkScenario(JSON.parse(JSON.stringify(generateSkirmish(order))));
      if ('chart' in scenario) expectConnectedChart(scenario);
      else expectConnectedMap(scenario);
    }),
    { numRuns: 500, seed: 1 },
  );
});

test.each(IDS)('%s: the forces are within the budget, and within a tenth of it of each other', (system) => {
  for (const size of SIZES) {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const file = generateSkirmish({ system, seed, size });
      const [first, second, budget] = [pointsOf(file, 0), pointsOf(file, 1), usualPoints(system, size)];
      expect(Math.max(first, second)).toBeLessThanOrEqual(budget);
      expect(Math.min(first, second)).toBeGreaterThan(0.6 * budget);
      expect(Math.abs(first - second)).toBeLessThanOrEqual(budget / 10);
    }
  }
});

test.each(IDS)('%s: the forces are still even at the most points', (system) => {
  const points = pointsRange(system)[1];
  const file = generateSkirmish({ system, seed: 'a', size: 'small', points });
  expect(Math.abs(pointsOf(file, 0) - pointsOf(file, 1))).toBeLessThanOrEqual(points / 20);
});

test('a seed gives one battle, and the same map for any points', () => {
  const order = { system: 'crimson-blues', seed: 'one', size: 'small' } as const;
  expect(generateSkirmish(order)).toEqual(generateSkirmish(order));
  expect(generateSkirmish({ ...order, points: 90 }).map).toEqual(generateSkirmish(order).map);
  expect(generateSkirmish({ ...order, seed: 'two' }).map).not.toEqual(generateSkirmish(order).map);
});

test('an order that cannot be met says why', () => {
  const order = { system: 'crimson-blues', seed: '', size: 'small' } as const;
  expect(() => generateSkirmish({ ...order, points: NaN })).toThrow('Points must be a whole number from 20 to 120.');
  expect(() => generateSkirmish({ ...order, theme: 'moon' })).toThrow('There is no theme "moon"');
});

test('a changed force goes along to another map, unless that has no ground for it', () => {
  const at = (theme) => generateSkirmish({ system: 'machina-vessels', seed: theme, size: 'small', theme });
  const mine = enlisted(at('islands'), 0, { name: 'Mine', vessel: 'freighter' }, NO_STOCK);
  const moved = replaced(at('strait'), 0, sidesOf(mine)[0].figures, NO_STOCK);
  expect(checkScenario(moved).sides[0].figures.map(({ name }) => name)).toEqual(
    sidesOf(mine)[0].figures.map(({ name }) => name),
  );
  expect(() => enlisted(at('islands'), 0, { name: 'Tank', vessel: 'steam-tank' }, NO_STOCK)).toThrow(
    'no room on ground that Steam tank can enter',
  );
});
