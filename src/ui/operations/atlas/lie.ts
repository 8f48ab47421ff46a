// The lie of the land: how deep inside each kind of ground any point of a drawn map is.
import { clamp, fractalNoise, type XY } from '../../../game/art/brush.ts';
import { between, distanceToAny, edgesOf, lengthOf, type Shape, stepsAlong } from '../../../game/art/chart/shapes.ts';
import { type DrawnMap, MAP_HEIGHT, MAP_WIDTH } from '../../../operations/drawn-map.ts';
import type { Painting } from './sow.ts';

type Ground = DrawnMap['ground'][number]['kind'];
type Line = DrawnMap['lines'][number]['kind'];
export type Field = (x: number, y: number) => number;

export interface Lie {
  /** Negative outside that ground. */
  readonly depth: Readonly<Record<Ground, Field>>;
  /** The distance to the nearest river, and to the nearest road or railway. */
  readonly toRiver: Field;
  readonly toWay: Field;
  readonly courses: (kind: Line) => XY[][];
  /** The size of trees and houses, which are smaller on the map of a wide region. */
  readonly grain: number;
}

const FAR = 60;
const WIDE = 100;
const warp = fractalNoise(17);

/** Sampled once a unit, because the painters ask at every pixel. */
export function* sampled(field: Field): Painting<Field> {
  const columns = MAP_WIDTH + 2;
  const grid = new Float32Array(columns * (MAP_HEIGHT + 2));
  for (let y = 0; y < MAP_HEIGHT + 2; y++) {
    for (let x = 0; x < columns; x++) grid[y * columns + x] = field(x, y);
    yield;
  }
  return (x, y) => {
    const across = clamp(x, 0, MAP_WIDTH);
    const down = clamp(y, 0, MAP_HEIGHT);
    const i = Math.floor(across) + Math.floor(down) * columns;
    const u = across % 1;
    const upper = grid[i]! + (grid[i + 1]! - grid[i]!) * u;
    const lower = grid[i + columns]! + (grid[i + columns + 1]! - grid[i + columns]!) * u;
    return upper + (lower - upper) * (down % 1);
  };
}

function shapeOf(corners: readonly XY[]): Shape {
  return { corners, edges: edgesOf(corners), centre: corners[0]!, bounds: [0, 0, MAP_WIDTH, MAP_HEIGHT] };
}

function rounded(points: readonly XY[]): XY[] {
  const cut = edgesOf(points)
    .slice(0, -1)
    .flatMap((edge) => [between(...edge, 0.25), between(...edge, 0.75)]);
  return [points[0]!, ...cut, points.at(-1)!];
}

function courseOf(points: readonly XY[], waver: number): XY[] {
  const steps = edgesOf(rounded(rounded(points)))
    .slice(0, -1)
    .flatMap((edge) => stepsAlong(edge, 1));
  const astray = ([x, y]: XY): XY => [
    x + (warp(x / 7, y / 7) - 0.5) * waver,
    y + (warp(x / 7 + 30, y / 7 + 9) - 0.5) * waver,
  ];
  return rounded([...steps, points.at(-1)!].map(astray));
}

/** Only as far out as anything asks. */
function* distanceToCourses(courses: readonly XY[][]): Painting<Field> {
  const REACH = 8;
  const nearest = new Map<number, number>();
  const keyOf = (x: number, y: number): number => x * 1000 + y;
  for (const point of courses.flat()) {
    for (let x = Math.round(point[0]) - REACH; x <= point[0] + REACH; x++)
      for (let y = Math.round(point[1]) - REACH; y <= point[1] + REACH; y++)
        nearest.set(keyOf(x, y), Math.min(nearest.get(keyOf(x, y)) ?? REACH, lengthOf([point, [x, y]])));
    yield;
  }
  return yield* sampled((x, y) => nearest.get(keyOf(x, y)) ?? REACH);
}

export function* lieOf({ ground, lines, kilometres, style }: DrawnMap): Painting<Lie> {
  function* depthOf(kind: Ground, waver: number): Painting<Field> {
    const shapes = ground.filter((patch) => patch.kind === kind).map(({ outline }) => shapeOf(outline));
    if (shapes.length === 0) return () => -FAR;
    return yield* sampled(
      (x, y) =>
        -distanceToAny(
          shapes,
          x + (warp(x / 9, y / 9) - 0.5) * waver,
          y + (warp(x / 9 + 20, y / 9 + 40) - 0.5) * waver,
        ),
    );
  }
  const wavers = { river: style === 'city' ? 2 : 7, road: style === 'city' ? 0 : 2, rail: 0, front: 1.5 };
  const laid = lines.map(({ kind, points }) => ({ kind, course: courseOf(points, wavers[kind]) }));
  const courses = (wanted: Line): XY[][] => laid.filter(({ kind }) => kind === wanted).map(({ course }) => course);
  return {
    depth: {
      water: yield* depthOf('water', 14),
      hills: yield* depthOf('hills', 14),
      mountains: yield* depthOf('mountains', 14),
      forest: yield* depthOf('forest', 18),
      marsh: yield* depthOf('marsh', 12),
      fields: yield* depthOf('fields', 8),
      town: yield* depthOf('town', 3),
    },
    toRiver: yield* distanceToCourses(courses('river')),
    toWay: yield* distanceToCourses([...courses('road'), ...courses('rail')]),
    courses,
    grain: kilometres > WIDE ? 0.62 : 1,
  };
}
