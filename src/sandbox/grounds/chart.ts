// A chart, on which an object is an outline or a bank of fog.
import type { Point } from '../../rules/board/square.ts';
import type { Scenario } from '../../rules/match/scenario.ts';
import { perObject } from '../../rules/memo.ts';
import { type Chart, type Disc, LENGTH, type Obstacle, type Outline } from '../../rules/open-field/chart.ts';
import { encloses, span } from '../../rules/open-field/geometry.ts';
import { type Place, sameThing, type Thing } from '../scene.ts';
import { spelled } from '../traits.ts';
import type { Ground } from './ground.ts';

type Feature = Obstacle | ({ readonly kind: 'fog' } & Disc);

const MOST_THINGS = 250;

function outlineOf(...coordinates: number[]): Outline {
  return coordinates.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: coordinates[i + 1]! }] : []));
}

/** New objects, round the origin. */
const FRESH: readonly Feature[] = [
  { kind: 'rock', outline: outlineOf(-90, -40, -10, -90, 90, -30, 60, 70, -50, 80) },
  { kind: 'island', outline: outlineOf(-300, -80, -120, -230, 160, -210, 310, -10, 190, 210, -60, 240, -260, 140) },
  { kind: 'building', outline: outlineOf(-150, -100, 150, -100, 150, 100, -150, 100) },
  { kind: 'fog', at: { x: 0, y: 0 }, radius: 3 * LENGTH },
];

function chartOf(base: Scenario): Chart {
  return (base as Scenario & { chart: Chart }).chart;
}

function tenths(lengths: number): number {
  return Math.round(lengths * 10) / 10;
}

function thingFor(feature: Feature): Thing {
  const points = feature.kind === 'fog' ? [feature.at] : feature.outline;
  const middle = (axis: 'x' | 'y'): number =>
    tenths(points.reduce((sum, point) => sum + point[axis], 0) / points.length / LENGTH) + 0;
  return { kind: feature.kind, at: [middle('x'), middle('y')] };
}

const featuresOf = perObject((base: Scenario): { thing: Thing; feature: Feature }[] => {
  const { obstacles, fog } = chartOf(base);
  const banks = fog.map(({ at, radius }): Feature => ({ kind: 'fog', at, radius }));
  return [...obstacles, ...banks].map((feature) => ({ thing: thingFor(feature), feature }));
});

function featureOf(base: Scenario, { kind, at, like = at }: Thing): Feature {
  const own = featuresOf(base).find(({ thing }) => sameThing(thing, { kind, at: like }));
  const feature = own?.feature ?? FRESH.find((fresh) => fresh.kind === kind)!;
  const from: Place = own ? like : [0, 0];
  const shift = ({ x, y }: Point): Point => ({
    x: x + Math.round((at[0] - from[0]) * LENGTH),
    y: y + Math.round((at[1] - from[1]) * LENGTH),
  });
  return feature.kind === 'fog'
    ? { ...feature, at: shift(feature.at) }
    : { ...feature, outline: feature.outline.map(shift) };
}

export const chart: Ground = {
  kinds: FRESH.map(({ kind }) => ({ id: kind, name: spelled(kind) })),
  stride: 0.5,
  placeOf: ({ x, y }) => [tenths(x + 0.5) + 0, tenths(y + 0.5) + 0],
  squareOf: ([x, y]) => ({ x: x - 0.5, y: y - 0.5 }),
  thingsOf: perObject((base: Scenario) => featuresOf(base).map(({ thing }) => thing)),

  covers(base, thing, { x, y }) {
    const [feature, point] = [featureOf(base, thing), { x: (x + 0.5) * LENGTH, y: (y + 0.5) * LENGTH }];
    return feature.kind === 'fog' ? span(feature.at, point) <= feature.radius : encloses(feature.outline, point);
  },

  isFixture: () => false,
  moved: (thing, at) => ({ kind: thing.kind, at, like: thing.like ?? thing.at }),

  refusal(base, thing, others) {
    const { width, height } = chartOf(base);
    const [x, y] = thing.at;
    if (x < 0 || y < 0 || x > width || y > height) return 'That is off the chart.';
    if (others.some((other) => sameThing(other, thing))) return 'There is one on that very spot.';
    return others.length >= MOST_THINGS ? `A chart holds at most ${MOST_THINGS} objects.` : null;
  },

  dressed(base, { gone, added }) {
    if (gone.length + added.length === 0) return base;
    const features = [
      ...featuresOf(base).flatMap(({ thing, feature }) => (gone.some((one) => sameThing(one, thing)) ? [] : feature)),
      ...added.map((thing) => featureOf(base, thing)),
    ];
    const obstacles = features.filter((feature) => feature.kind !== 'fog');
    const fog = features.flatMap((one) => (one.kind === 'fog' ? { at: one.at, radius: one.radius } : []));
    return Object.assign({ ...base }, { chart: { ...chartOf(base), obstacles, fog } });
  },

  portals: () => [],
};
